//! The inflected forms that no spelling rule explains. Each entry is a lemma and its forms.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// From a form to its lemma.
pub type Forms = LazyLock<FxHashMap<&'static str, &'static str>>;

pub static PAST: Forms = LazyLock::new(|| {
    forms(
        "be was were been, have had 'd, do did done, go went gone, arise arose arisen, awake awoke awoken, \
        bear bore borne born, beat beaten, become became, befall befell befallen, beget begot begotten, \
        begin began begun, behold beheld, bend bent, bid bade bidden, bind bound, bite bit bitten, bleed bled, \
        blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, \
        catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug, dive dove, \
        draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, \
        fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown, \
        forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given, grind ground, \
        grow grew grown, hang hung, hear heard, hew hewn, hide hid hidden, hold held, keep kept, kneel knelt, \
        know knew known, lay laid, lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, \
        lie lay lain, light lit, lose lost, make made, mean meant, meet met, mow mown, pay paid, plead pled, \
        prove proven, ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen, \
        seek sought, sell sold, send sent, sew sewn, shake shook shaken, shave shaven, shear shorn, shine shone, \
        shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, \
        sleep slept, slide slid, sling slung, slink slunk, smell smelt, smite smote smitten, sneak snuck, sow sown, \
        speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt, \
        spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, \
        strew strewn, stride strode, strike struck stricken, string strung, strive strove striven, \
        swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken, teach taught, \
        tear tore torn, tell told, think thought, throw threw thrown, tread trod trodden, wake woke woken, \
        wear wore worn, weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written, \
        shed shed, shred shred, wed wed, embed embed",
    )
});

/// These come before an irregular verb without changing its forms: "overtook".
pub const VERB_PREFIXES: [&str; 16] =
    ["re", "un", "over", "under", "out", "up", "mis", "fore", "for", "with", "off", "pre", "inter", "co", "by", "dis"];

pub static PRESENT: Forms = LazyLock::new(|| {
    forms("be am is are 'm 're 's m r re s ai art being, have has 've ve, do does, go goes gon, want wan, get got")
});

pub static PLURAL: Forms = LazyLock::new(|| {
    forms(
        "child children, foot feet, tooth teeth, goose geese, mouse mice, louse lice, ox oxen,  \
        life lives, wife wives, knife knives, leaf leaves, loaf loaves, thief thieves, hoof hooves, scarf scarves, \
        criterion criteria, phenomenon phenomena, bacterium bacteria, curriculum curricula, stratum strata, \
        spectrum spectra, memorandum memoranda, millennium millennia, mitochondrion mitochondria, corpus corpora, \
        genus genera, fungus fungi, cactus cacti, nucleus nuclei, radius radii, stimulus stimuli, locus loci, \
        focus foci focuses, alumnus alumni, index indices, matrix matrices, vertex vertices, appendix appendices, \
        axis axes, crisis crises, diagnosis diagnoses, prognosis prognoses, oasis oases, emphasis emphases, \
        metastasis metastases, series series, politics politics, economics economics, physics physics, ethics ethics, \
        species species, news news, means means, thanks thanks, \
        clothes clothes, headquarters headquarters, diabetes diabetes, bus buses busses, gas gases, lens lenses, \
        bias biases, alias aliases, canvas canvases, quiz quizzes, movie movies, cookie cookies, calorie calories, \
        rookie rookies, zombie zombies, brownie brownies, veggie veggies, smoothie smoothies, selfie selfies, \
        prairie prairies, hippie hippies, shoe shoes, toe toes, foe foes, woe woes, canoe canoes, ache aches, \
        headache headaches, niche niches, cache caches, avalanche avalanches, mustache mustaches, menu menus",
    )
});

pub static GRADED: Forms = LazyLock::new(|| {
    forms(
        "good better best, bad worse worst, far farther farthest further furthest, more more, most most, \
        less less lesser, least least, free freer freest, simple simpler simplest, old elder eldest",
    )
});

fn forms(entries: &'static str) -> FxHashMap<&'static str, &'static str> {
    let entries = entries.split(", ").filter_map(|entry| entry.split_once(' '));
    entries.flat_map(|(lemma, forms)| forms.split(' ').map(move |form| (form, lemma))).collect()
}
