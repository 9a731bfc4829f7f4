//! What events need to know of English.

use crate::language::event_vocabulary::{Class, EventVocabulary};

pub const VOCABULARY: EventVocabulary = EventVocabulary {
    classes: CLASSES,
    copula: "be",

    is_head_final: false,
    title_endings: "",
    body_endings: "",

    has_particles: true,
    has_negative_existential: false,
    has_unlinked_light_verbs: false,
    has_prenominal_relatives: false,
    orders_triples_by_role: false,

    source_marker_words: 2,
    closes_source: false,
    has_factuality_model: true,
};

const CLASSES: &[(Class, &str)] = &[
    (
        Class::Quantity,
        "all any both bunch couple dozen dozens each either few fraction group groups half handful hundreds lot \
         lots majority many millions billions trillions more most much neither none number numbers one pair pairs \
         percent cent % percentage plenty portion quarter quarters rest scores series several some tens third \
         thirds thousands total amount amounts tons tonnes pounds litres liters gallons barrels worth variety \
         kind kinds sort sorts",
    ),
    (Class::Degree, "more less fewer than least most up over about around nearly almost only just some as many much"),
    (
        Class::Title,
        "mr mr. mrs mrs. ms ms. miss dr dr. prof prof. professor sir dame president minister secretary chancellor \
         senator sen. sen representative rep. rep congressman congresswoman governor gov. gov mayor judge justice \
         general gen. colonel col. lt. lieutenant sergeant sgt. captain capt. major maj. admiral adm. commander \
         chief chairman chairwoman chair director ceo executive officer commissioner ambassador spokesman \
         spokeswoman spokesperson leader speaker premier attorney sheriff detective inspector superintendent \
         coach manager rev. reverend bishop archbishop cardinal mp councillor councilman councilwoman democrat \
         republican prosecutor state treasurer adviser advisor analyst correspondent reporter scientist singer \
         actor actress author writer journalist activist candidate lawyer economist historian researcher",
    ),
    (
        Class::Body,
        "inc inc. corp corp. co co. ltd ltd. company group motors electric mills dynamics assembly council \
         committee department office ministry university college school hospital court street road avenue park \
         bridge airport league party police staff board agency commission service services center centre house \
         bank association union fund foundation institute museum library act award baseball soccer farm news \
         times guard patrol",
    ),
    (
        Class::Panel,
        "commission committee subcommittee panel council convention conference center centers centre agency institute \
         office fund party league organization organisation association society alliance coalition department ministry",
    ),
    (
        Class::Institution,
        "bank university department ministry house church republic court board council institute museum bureau \
         federation association league union office states kingdom city state isle gulf bay sea college academy \
         chamber society school secretary minister president prince duke king queen bishop archbishop mayor \
         governor medal order hall treaty battle",
    ),
    (Class::Region, "city town village state province island region district county country nation capital port"),
    (Class::NameLink, "de del della der den di da du la le van von bin ibn al el &"),
    (Class::NameSuffix, "inc inc. corp corp. co. ltd ltd. llc plc jr jr. sr sr."),
    (Class::Twin, "trinidad bosnia antigua kitts procter marks barnes standard"),
    (
        Class::Date,
        "monday tuesday wednesday thursday friday saturday sunday january february march april june july august \
         september october november december yesterday today tonight tomorrow",
    ),
    (Class::Negative, "no nobody none nothing noone no-one nowhere neither"),
    (
        Class::Vague,
        "still already again yet ever just when where often first since soon promptly always never occasionally \
         sometimes",
    ),
    (Class::Conjunction, "and or nor"),
    (Class::Subordinator, "that whether if because although though while when unless how why"),
    (
        Class::Speech,
        "say tell state claim report announce add write argue believe think suggest allege insist warn explain \
         note admit acknowledge confirm deny declare assert contend maintain testify estimate predict expect fear \
         suspect feel hope assume conclude reveal indicate stress emphasize emphasise recall reply respond answer \
         comment remark complain tweet post promise vow ask continue observe speculate reckon suppose concede \
         charge disclose mention caution inform assure shout cry whisper exclaim joke boast swear proclaim \
         reiterate doubt",
    ),
    (Class::Preventing, "fail refuse decline neglect prevent bar block ban prohibit forbid avoid refrain"),
    (Class::Enabling, "allow permit manage dare bother"),
    (Class::Auxiliary, "be have do get"),
    (Class::Condition, "if unless whether until suppose assuming provided once when before"),
    (Class::OpeningQuote, "“ `` «"),
    (Class::ClosingQuote, "” '' »"),
    (Class::Comma, ", ;"),
];
