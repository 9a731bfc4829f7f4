<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-labelled descriptions of the 1,000 commonest rolesets in the CoNLL-2012 Chinese training skeletons.
     They are not Chinese PropBank's own. A language model wrote them from each roleset's role counts, phrase types
     and word order; where those cannot tell senses or roles apart, the wording is general. A role is listed if the
     skeletons give it at least twice and in 3% of the roleset's uses. -->
<frameset>
<roleset id="一样.01" name="the same (model-labelled)"><alias pos="v">一样</alias><role n="0" descr="things alike" f="PPT"/></roleset>
<roleset id="一样.02" name="the same as, like (model-labelled)"><alias pos="v">一样</alias><role n="0" descr="thing compared" f="PPT"/><role n="1" descr="standard of comparison"/></roleset>
<roleset id="一致.01" name="consistent, unanimous (model-labelled)"><alias pos="v">一致</alias><alias pos="n">一致</alias><role n="0" descr="things agreeing" f="PPT"/></roleset>
<roleset id="三通.01" name="open the three cross-strait links (model-labelled)"><alias pos="v">三通</alias><alias pos="n">三通</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="上.01" name="go up, get on (model-labelled)"><alias pos="v">上</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="place" f="GOL"/></roleset>
<roleset id="上.02" name="go to, attend (model-labelled)"><alias pos="v">上</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="place or activity" f="GOL"/></roleset>
<roleset id="上任.01" name="take office (model-labelled)"><alias pos="v">上任</alias><role n="0" descr="office holder" f="PAG"/></roleset>
<roleset id="上升.01" name="rise (model-labelled)"><alias pos="v">上升</alias><alias pos="n">上升</alias><role n="0" descr="thing rising" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="上台.01" name="take power, go on stage (model-labelled)"><alias pos="v">上台</alias><role n="0" descr="one stepping up" f="PAG"/></roleset>
<roleset id="上学.01" name="go to school (model-labelled)"><alias pos="v">上学</alias><role n="0" descr="student" f="PAG"/></roleset>
<roleset id="上市.01" name="go on the market (model-labelled)"><alias pos="v">上市</alias><alias pos="n">上市</alias><role n="0" descr="company or product" f="PPT"/></roleset>
<roleset id="上班.01" name="go to work (model-labelled)"><alias pos="v">上班</alias><role n="0" descr="worker" f="PAG"/></roleset>
<roleset id="上课.01" name="attend or give class (model-labelled)"><alias pos="v">上课</alias><alias pos="n">上课</alias><role n="0" descr="student or teacher" f="PAG"/><role n="1" descr="class or students"/></roleset>
<roleset id="下.01" name="go down, get off (model-labelled)"><alias pos="v">下</alias><role n="0" descr="thing going down" f="PPT"/><role n="1" descr="place or thing"/></roleset>
<roleset id="下令.01" name="order (model-labelled)"><alias pos="v">下令</alias><role n="0" descr="orderer" f="PAG"/><role n="1" descr="action ordered" f="PPT"/></roleset>
<roleset id="下去.01" name="go on, go down (model-labelled)"><alias pos="v">下去</alias></roleset>
<roleset id="下台.01" name="step down (model-labelled)"><alias pos="v">下台</alias><role n="0" descr="one leaving office" f="PPT"/></roleset>
<roleset id="下来.01" name="come down (model-labelled)"><alias pos="v">下来</alias><role n="0" descr="thing coming down" f="PPT"/></roleset>
<roleset id="下降.01" name="fall (model-labelled)"><alias pos="v">下降</alias><alias pos="n">下降</alias><role n="0" descr="thing falling" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="不同.01" name="different (model-labelled)"><alias pos="v">不同</alias><role n="0" descr="things differing" f="PPT"/></roleset>
<roleset id="不断.01" name="unceasing (model-labelled)"><alias pos="v">不断</alias><role n="0" descr="unceasing thing" f="PPT"/></roleset>
<roleset id="不满.01" name="dissatisfied (model-labelled)"><alias pos="v">不满</alias><alias pos="n">不满</alias><role n="0" descr="dissatisfied one" f="PAG"/><role n="1" descr="grievance" f="PPT"/></roleset>
<roleset id="不行.01" name="will not do (model-labelled)"><alias pos="v">不行</alias><role n="0" descr="what will not do" f="PPT"/></roleset>
<roleset id="不足.01" name="insufficient (model-labelled)"><alias pos="v">不足</alias><alias pos="n">不足</alias><role n="0" descr="thing lacking" f="PPT"/></roleset>
<roleset id="不错.01" name="pretty good (model-labelled)"><alias pos="v">不错</alias><role n="0" descr="good thing" f="PPT"/></roleset>
<roleset id="丢.01" name="lose, throw (model-labelled)"><alias pos="v">丢</alias><role n="0" descr="loser or thrower" f="PAG"/><role n="1" descr="thing lost or thrown" f="PPT"/><role n="2" descr="place" f="GOL"/></roleset>
<roleset id="严重.01" name="serious (model-labelled)"><alias pos="v">严重</alias><role n="0" descr="serious thing" f="PPT"/></roleset>
<roleset id="丧生.01" name="lose one's life (model-labelled)"><alias pos="v">丧生</alias><role n="0" descr="one who dies" f="PPT"/></roleset>
<roleset id="丰富.01" name="rich, enrich (model-labelled)"><alias pos="v">丰富</alias><role n="0" descr="enricher" f="PAG"/><role n="1" descr="rich thing" f="PPT"/></roleset>
<roleset id="为.01" name="be (model-labelled)"><alias pos="v">为</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it is" f="PRD"/></roleset>
<roleset id="为.02" name="take as, with 以 (model-labelled)"><alias pos="v">为</alias><role n="0" descr="one who has it"/><role n="1" descr="role it plays" f="PRD"/><role n="2" descr="thing so taken" f="PPT"/></roleset>
<roleset id="为.03" name="be, count as (model-labelled)"><alias pos="v">为</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it is" f="PRD"/></roleset>
<roleset id="为主.01" name="consist mainly of (model-labelled)"><alias pos="v">为主</alias><role n="0" descr="whole" f="PPT"/><role n="1" descr="main part"/></roleset>
<roleset id="为期.01" name="last for (model-labelled)"><alias pos="v">为期</alias><role n="0" descr="event" f="PPT"/><role n="1" descr="duration" f="EXT"/></roleset>
<roleset id="主导.01" name="lead, dominate (model-labelled)"><alias pos="v">主导</alias><role n="0" descr="leader" f="PAG"/><role n="1" descr="thing led" f="PPT"/></roleset>
<roleset id="主张.01" name="advocate (model-labelled)"><alias pos="v">主张</alias><role n="0" descr="advocate" f="PAG"/><role n="1" descr="position" f="PPT"/></roleset>
<roleset id="主持.01" name="preside over (model-labelled)"><alias pos="v">主持</alias><role n="0" descr="host" f="PAG"/><role n="1" descr="event" f="PPT"/></roleset>
<roleset id="举办.01" name="hold an event (model-labelled)"><alias pos="v">举办</alias><role n="0" descr="organizer" f="PAG"/><role n="1" descr="event" f="PPT"/></roleset>
<roleset id="举行.01" name="hold an event (model-labelled)"><alias pos="v">举行</alias><alias pos="n">举行</alias><role n="0" descr="organizer" f="PAG"/><role n="1" descr="event" f="PPT"/></roleset>
<roleset id="久.01" name="long in time (model-labelled)"><alias pos="v">久</alias><role n="0" descr="lasting thing" f="PPT"/></roleset>
<roleset id="买.01" name="buy (model-labelled)"><alias pos="v">买</alias><role n="0" descr="buyer" f="PAG"/><role n="1" descr="thing bought" f="PPT"/></roleset>
<roleset id="了解.01" name="understand, find out (model-labelled)"><alias pos="v">了解</alias><alias pos="n">了解</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing understood" f="PPT"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="了解.02" name="know about (model-labelled)"><alias pos="v">了解</alias><alias pos="n">了解</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="争取.01" name="strive for (model-labelled)"><alias pos="v">争取</alias><role n="0" descr="striver" f="PAG"/><role n="1" descr="thing sought" f="PPT"/></roleset>
<roleset id="争取.02" name="strive to (model-labelled)"><alias pos="v">争取</alias><role n="0" descr="striver" f="PAG"/><role n="1" descr="aim" f="PPT"/></roleset>
<roleset id="交.01" name="hand in, pay (model-labelled)"><alias pos="v">交</alias><role n="0" descr="giver" f="PAG"/><role n="1" descr="thing handed in" f="PPT"/></roleset>
<roleset id="交换.01" name="exchange (model-labelled)"><alias pos="v">交换</alias><alias pos="n">交换</alias><role n="0" descr="parties" f="PAG"/><role n="1" descr="thing exchanged" f="PPT"/></roleset>
<roleset id="交流.01" name="exchange (model-labelled)"><alias pos="v">交流</alias><alias pos="n">交流</alias><role n="0" descr="parties" f="PAG"/><role n="1" descr="thing exchanged" f="PPT"/></roleset>
<roleset id="交给.01" name="hand to (model-labelled)"><alias pos="v">交给</alias><role n="0" descr="giver" f="PAG"/><role n="1" descr="thing handed over" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="产生.01" name="produce, give rise to (model-labelled)"><alias pos="v">产生</alias><alias pos="n">产生</alias><role n="0" descr="source" f="PAG"/><role n="1" descr="result" f="PPT"/></roleset>
<roleset id="产生.02" name="arise, produce (model-labelled)"><alias pos="v">产生</alias><role n="0" descr="source or holder"/><role n="1" descr="thing arising" f="PPT"/></roleset>
<roleset id="享受.01" name="enjoy (model-labelled)"><alias pos="v">享受</alias><role n="0" descr="enjoyer" f="PAG"/><role n="1" descr="thing enjoyed" f="PPT"/></roleset>
<roleset id="介入.01" name="intervene in (model-labelled)"><alias pos="v">介入</alias><alias pos="n">介入</alias><role n="0" descr="intervener" f="PAG"/><role n="1" descr="affair" f="PPT"/></roleset>
<roleset id="介绍.01" name="introduce, describe (model-labelled)"><alias pos="v">介绍</alias><role n="0" descr="introducer" f="PAG"/><role n="1" descr="thing introduced" f="PPT"/><role n="2" descr="audience" f="GOL"/></roleset>
<roleset id="从事.01" name="engage in (model-labelled)"><alias pos="v">从事</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="付.01" name="pay (model-labelled)"><alias pos="v">付</alias><role n="0" descr="payer" f="PAG"/><role n="1" descr="payment" f="PPT"/></roleset>
<roleset id="付出.01" name="pay, expend (model-labelled)"><alias pos="v">付出</alias><role n="0" descr="payer" f="PAG"/><role n="1" descr="cost or effort" f="PPT"/></roleset>
<roleset id="代表.01" name="represent (model-labelled)"><alias pos="v">代表</alias><role n="0" descr="representative" f="PAG"/><role n="1" descr="thing represented" f="PPT"/></roleset>
<roleset id="令.01" name="make, cause (model-labelled)"><alias pos="v">令</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="one affected" f="PPT"/><role n="2" descr="result" f="PRD"/></roleset>
<roleset id="以为.01" name="suppose (model-labelled)"><alias pos="v">以为</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="belief" f="PPT"/></roleset>
<roleset id="任.01" name="serve as (model-labelled)"><alias pos="v">任</alias><role n="0" descr="holder" f="PAG"/><role n="1" descr="post" f="PRD"/></roleset>
<roleset id="任命.01" name="appoint (model-labelled)"><alias pos="v">任命</alias><role n="0" descr="appointer" f="PAG"/><role n="1" descr="appointee" f="PPT"/><role n="2" descr="post" f="PRD"/></roleset>
<roleset id="企图.01" name="attempt (model-labelled)"><alias pos="v">企图</alias><alias pos="n">企图</alias><role n="0" descr="attempter" f="PAG"/><role n="1" descr="action attempted" f="PPT"/></roleset>
<roleset id="休息.01" name="rest (model-labelled)"><alias pos="v">休息</alias><alias pos="n">休息</alias><role n="0" descr="one resting" f="PAG"/><role n="1" descr="time or thing rested"/></roleset>
<roleset id="优化.01" name="optimize (model-labelled)"><alias pos="v">优化</alias><alias pos="n">优化</alias><role n="0" descr="optimizer" f="PAG"/><role n="1" descr="thing optimized" f="PPT"/></roleset>
<roleset id="优惠.01" name="preferential (model-labelled)"><alias pos="v">优惠</alias><alias pos="n">优惠</alias><role n="0" descr="preferential thing" f="PPT"/></roleset>
<roleset id="会.01" name="can, be likely to (model-labelled)"><alias pos="v">会</alias></roleset>
<roleset id="会.02" name="will (model-labelled)"><alias pos="v">会</alias></roleset>
<roleset id="会晤.01" name="meet (model-labelled)"><alias pos="v">会晤</alias><alias pos="n">会晤</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="会见.01" name="meet with (model-labelled)"><alias pos="v">会见</alias><alias pos="n">会见</alias><role n="0" descr="meeter" f="PAG"/><role n="1" descr="person met" f="COM"/></roleset>
<roleset id="会谈.01" name="hold talks (model-labelled)"><alias pos="v">会谈</alias><alias pos="n">会谈</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="传出.01" name="come out, of news or sound (model-labelled)"><alias pos="v">传出</alias><role n="0" descr="news or sound" f="PPT"/><role n="1" descr="source" f="DIR"/></roleset>
<roleset id="估计.01" name="estimate (model-labelled)"><alias pos="v">估计</alias><alias pos="n">估计</alias><role n="0" descr="estimator" f="PAG"/><role n="1" descr="estimate" f="PPT"/></roleset>
<roleset id="位.01" name="be located (model-labelled)"><alias pos="v">位</alias><role n="0" descr="thing located" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="位于.01" name="be located in (model-labelled)"><alias pos="v">位于</alias><role n="0" descr="thing located" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="低.01" name="low (model-labelled)"><alias pos="v">低</alias><role n="0" descr="low thing" f="PPT"/><role n="1" descr="standard of comparison"/><role n="2" descr="margin" f="EXT"/></roleset>
<roleset id="低于.01" name="be lower than (model-labelled)"><alias pos="v">低于</alias><role n="0" descr="lower thing" f="PPT"/><role n="1" descr="standard of comparison"/></roleset>
<roleset id="住.01" name="live, stay (model-labelled)"><alias pos="v">住</alias><alias pos="n">住</alias><role n="0" descr="resident" f="PAG"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="体会.01" name="come to appreciate (model-labelled)"><alias pos="v">体会</alias><alias pos="n">体会</alias><role n="0" descr="experiencer" f="PAG"/><role n="1" descr="thing appreciated" f="PPT"/></roleset>
<roleset id="体现.01" name="embody (model-labelled)"><alias pos="v">体现</alias><role n="0" descr="embodiment"/><role n="1" descr="thing embodied" f="PPT"/></roleset>
<roleset id="作.01" name="do, make (model-labelled)"><alias pos="v">作</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing done" f="PPT"/></roleset>
<roleset id="作为.01" name="take as (model-labelled)"><alias pos="v">作为</alias><role n="0" descr="one who treats it" f="PAG"/><role n="1" descr="thing so taken" f="PPT"/><role n="2" descr="role" f="PRD"/></roleset>
<roleset id="作为.02" name="serve as (model-labelled)"><alias pos="v">作为</alias><role n="0" descr="thing serving" f="PPT"/><role n="1" descr="role" f="PRD"/><role n="2" descr="further description"/></roleset>
<roleset id="作出.01" name="make, produce (model-labelled)"><alias pos="v">作出</alias><role n="0" descr="maker" f="PAG"/><role n="1" descr="thing made" f="PPT"/></roleset>
<roleset id="作战.01" name="fight (model-labelled)"><alias pos="v">作战</alias><alias pos="n">作战</alias><role n="0" descr="fighter" f="PAG"/></roleset>
<roleset id="佳.01" name="good (model-labelled)"><alias pos="v">佳</alias><role n="0" descr="good thing" f="PPT"/></roleset>
<roleset id="使.01" name="make, cause (model-labelled)"><alias pos="v">使</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="thing affected" f="PPT"/><role n="2" descr="result" f="PRD"/></roleset>
<roleset id="使得.01" name="make, cause (model-labelled)"><alias pos="v">使得</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="thing affected" f="PPT"/><role n="2" descr="result" f="PRD"/></roleset>
<roleset id="使用.01" name="use (model-labelled)"><alias pos="v">使用</alias><alias pos="n">使用</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing used" f="PPT"/><role n="2" descr="purpose" f="GOL"/></roleset>
<roleset id="依赖.01" name="depend on (model-labelled)"><alias pos="v">依赖</alias><role n="0" descr="dependent" f="PAG"/><role n="1" descr="thing depended on" f="PPT"/></roleset>
<roleset id="便宜.01" name="cheap (model-labelled)"><alias pos="v">便宜</alias><role n="0" descr="cheap thing" f="PPT"/><role n="1" descr="margin" f="EXT"/></roleset>
<roleset id="促进.01" name="promote (model-labelled)"><alias pos="v">促进</alias><alias pos="n">促进</alias><role n="0" descr="promoter" f="PAG"/><role n="1" descr="thing promoted" f="PPT"/></roleset>
<roleset id="保护.01" name="protect (model-labelled)"><alias pos="v">保护</alias><alias pos="n">保护</alias><role n="0" descr="protector" f="PAG"/><role n="1" descr="thing protected" f="PPT"/></roleset>
<roleset id="保持.01" name="keep, maintain (model-labelled)"><alias pos="v">保持</alias><role n="0" descr="keeper" f="PAG"/><role n="1" descr="thing kept" f="PPT"/><role n="2" descr="state kept" f="PRD"/></roleset>
<roleset id="保证.01" name="guarantee (model-labelled)"><alias pos="v">保证</alias><alias pos="n">保证</alias><role n="0" descr="guarantor" f="PAG"/><role n="1" descr="thing guaranteed" f="PPT"/></roleset>
<roleset id="保障.01" name="safeguard (model-labelled)"><alias pos="v">保障</alias><alias pos="n">保障</alias><role n="0" descr="guarantor" f="PAG"/><role n="1" descr="thing safeguarded" f="PPT"/></roleset>
<roleset id="信.01" name="believe (model-labelled)"><alias pos="v">信</alias><alias pos="n">信</alias><role n="0" descr="believer" f="PAG"/><role n="1" descr="thing believed" f="PPT"/></roleset>
<roleset id="信任.01" name="trust (model-labelled)"><alias pos="v">信任</alias><alias pos="n">信任</alias><role n="0" descr="truster" f="PAG"/><role n="1" descr="one trusted" f="PPT"/></roleset>
<roleset id="修.01" name="repair, build (model-labelled)"><alias pos="v">修</alias><role n="0" descr="repairer or builder" f="PAG"/><role n="1" descr="thing worked on" f="PPT"/></roleset>
<roleset id="修改.01" name="revise (model-labelled)"><alias pos="v">修改</alias><role n="0" descr="reviser" f="PAG"/><role n="1" descr="thing revised" f="PPT"/></roleset>
<roleset id="借.02" name="borrow, lend (model-labelled)"><alias pos="v">借</alias><role n="0" descr="lender" f="DIR"/><role n="1" descr="thing borrowed" f="PPT"/><role n="2" descr="borrower"/></roleset>
<roleset id="值得.01" name="be worth (model-labelled)"><alias pos="v">值得</alias><role n="0" descr="worthy thing" f="PPT"/><role n="1" descr="what it deserves"/></roleset>
<roleset id="做.01" name="do, make (model-labelled)"><alias pos="v">做</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing done" f="PPT"/></roleset>
<roleset id="做.02" name="do, act as (model-labelled)"><alias pos="v">做</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="task or role"/></roleset>
<roleset id="做.05" name="do, perform (model-labelled)"><alias pos="v">做</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing done" f="PPT"/></roleset>
<roleset id="做出.01" name="make, produce (model-labelled)"><alias pos="v">做出</alias><role n="0" descr="maker" f="PAG"/><role n="1" descr="thing made" f="PPT"/></roleset>
<roleset id="做到.01" name="manage to do (model-labelled)"><alias pos="v">做到</alias><role n="0" descr="achiever" f="PAG"/><role n="1" descr="thing achieved" f="PPT"/></roleset>
<roleset id="做好.01" name="do well (model-labelled)"><alias pos="v">做好</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="task" f="PPT"/></roleset>
<roleset id="停止.01" name="stop (model-labelled)"><alias pos="v">停止</alias><role n="0" descr="stopper" f="PAG"/><role n="1" descr="activity stopped" f="PPT"/></roleset>
<roleset id="健康.01" name="healthy (model-labelled)"><alias pos="v">健康</alias><role n="0" descr="healthy one" f="PPT"/></roleset>
<roleset id="健身.01" name="keep fit (model-labelled)"><alias pos="v">健身</alias><alias pos="n">健身</alias><role n="0" descr="exerciser" f="PAG"/></roleset>
<roleset id="像.01" name="resemble (model-labelled)"><alias pos="v">像</alias><role n="0" descr="thing compared" f="PPT"/><role n="1" descr="thing resembled" f="PRD"/></roleset>
<roleset id="允许.01" name="allow (model-labelled)"><alias pos="v">允许</alias><role n="0" descr="allower" f="PAG"/><role n="1" descr="one allowed" f="PPT"/><role n="2" descr="action allowed" f="PRD"/></roleset>
<roleset id="充满.01" name="be full of (model-labelled)"><alias pos="v">充满</alias><role n="0" descr="full thing" f="LOC"/><role n="1" descr="contents" f="PPT"/></roleset>
<roleset id="先进.01" name="advanced (model-labelled)"><alias pos="v">先进</alias><role n="0" descr="advanced thing" f="PPT"/></roleset>
<roleset id="克服.01" name="overcome (model-labelled)"><alias pos="v">克服</alias><role n="0" descr="overcomer" f="PAG"/><role n="1" descr="difficulty" f="PPT"/></roleset>
<roleset id="入.01" name="enter (model-labelled)"><alias pos="v">入</alias><role n="0" descr="enterer" f="PAG"/><role n="1" descr="place entered" f="GOL"/></roleset>
<roleset id="公布.01" name="make public (model-labelled)"><alias pos="v">公布</alias><alias pos="n">公布</alias><role n="0" descr="announcer" f="PAG"/><role n="1" descr="thing made public" f="PPT"/><role n="2" descr="audience" f="GOL"/></roleset>
<roleset id="公开.01" name="make public (model-labelled)"><alias pos="v">公开</alias><role n="0" descr="discloser" f="PAG"/><role n="1" descr="thing made public" f="PPT"/><role n="2" descr="audience" f="GOL"/></roleset>
<roleset id="关心.01" name="care about (model-labelled)"><alias pos="v">关心</alias><alias pos="n">关心</alias><role n="0" descr="one who cares" f="PAG"/><role n="1" descr="thing cared about" f="PPT"/></roleset>
<roleset id="关注.01" name="follow closely (model-labelled)"><alias pos="v">关注</alias><alias pos="n">关注</alias><role n="0" descr="watcher" f="PAG"/><role n="1" descr="matter followed" f="PPT"/></roleset>
<roleset id="关闭.01" name="close (model-labelled)"><alias pos="v">关闭</alias><role n="0" descr="closer" f="PAG"/><role n="1" descr="thing closed" f="PPT"/></roleset>
<roleset id="兴奋.01" name="excited (model-labelled)"><alias pos="v">兴奋</alias><role n="0" descr="excited one" f="PAG"/></roleset>
<roleset id="兴建.01" name="build (model-labelled)"><alias pos="v">兴建</alias><alias pos="n">兴建</alias><role n="0" descr="builder" f="PAG"/><role n="1" descr="thing built" f="PPT"/></roleset>
<roleset id="具.01" name="possess (model-labelled)"><alias pos="v">具</alias><role n="0" descr="possessor" f="PPT"/><role n="1" descr="quality possessed"/></roleset>
<roleset id="具备.01" name="possess (model-labelled)"><alias pos="v">具备</alias><role n="0" descr="possessor" f="PPT"/><role n="1" descr="quality possessed"/></roleset>
<roleset id="具有.01" name="possess (model-labelled)"><alias pos="v">具有</alias><role n="0" descr="possessor" f="PPT"/><role n="1" descr="quality possessed"/></roleset>
<roleset id="再见.01" name="goodbye, meet again (model-labelled)"><alias pos="v">再见</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="写.01" name="write (model-labelled)"><alias pos="v">写</alias><role n="0" descr="writer" f="PAG"/><role n="1" descr="thing written" f="PPT"/><role n="2" descr="where it is written" f="LOC"/></roleset>
<roleset id="冲击.01" name="hit hard, impact (model-labelled)"><alias pos="v">冲击</alias><alias pos="n">冲击</alias><role n="0" descr="force" f="PAG"/><role n="1" descr="thing hit" f="PPT"/></roleset>
<roleset id="冲突.01" name="clash (model-labelled)"><alias pos="v">冲突</alias><alias pos="n">冲突</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="决定.01" name="decide (model-labelled)"><alias pos="v">决定</alias><alias pos="n">决定</alias><role n="0" descr="decider" f="PAG"/><role n="1" descr="decision" f="PPT"/></roleset>
<roleset id="准备.01" name="prepare (model-labelled)"><alias pos="v">准备</alias><alias pos="n">准备</alias><role n="0" descr="preparer" f="PAG"/><role n="1" descr="thing prepared" f="PPT"/></roleset>
<roleset id="准备.02" name="plan to (model-labelled)"><alias pos="v">准备</alias><alias pos="n">准备</alias><role n="0" descr="planner" f="PAG"/><role n="1" descr="planned action" f="PPT"/></roleset>
<roleset id="减少.01" name="reduce (model-labelled)"><alias pos="v">减少</alias><role n="0" descr="reducer" f="PAG"/><role n="1" descr="thing decreasing" f="PPT"/><role n="2" descr="start point" f="DIR"/><role n="3" descr="end point" f="GOL"/></roleset>
<roleset id="减轻.01" name="lighten (model-labelled)"><alias pos="v">减轻</alias><role n="0" descr="reliever" f="PAG"/><role n="1" descr="burden" f="PPT"/></roleset>
<roleset id="出.01" name="go out, come out (model-labelled)"><alias pos="v">出</alias><role n="0" descr="thing going out" f="PPT"/><role n="1" descr="place or thing"/></roleset>
<roleset id="出.02" name="put out, produce (model-labelled)"><alias pos="v">出</alias><role n="0" descr="producer" f="PAG"/><role n="1" descr="thing put out" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="出.04" name="come out, issue (model-labelled)"><alias pos="v">出</alias><role n="0" descr="source"/><role n="1" descr="thing coming out" f="PPT"/></roleset>
<roleset id="出动.01" name="dispatch (model-labelled)"><alias pos="v">出动</alias><role n="0" descr="dispatcher" f="PAG"/><role n="1" descr="force dispatched" f="PPT"/></roleset>
<roleset id="出去.01" name="go out (model-labelled)"><alias pos="v">出去</alias><role n="0" descr="goer" f="PAG"/></roleset>
<roleset id="出发.01" name="set out (model-labelled)"><alias pos="v">出发</alias><role n="0" descr="one setting out" f="PAG"/><role n="1" descr="start point" f="DIR"/></roleset>
<roleset id="出口.01" name="export (model-labelled)"><alias pos="v">出口</alias><alias pos="n">出口</alias><role n="0" descr="exporter" f="PAG"/><role n="1" descr="goods" f="PPT"/><role n="2" descr="destination" f="GOL"/></roleset>
<roleset id="出售.01" name="sell (model-labelled)"><alias pos="v">出售</alias><role n="0" descr="seller" f="PAG"/><role n="1" descr="thing sold" f="PPT"/><role n="2" descr="buyer" f="GOL"/></roleset>
<roleset id="出国.01" name="go abroad (model-labelled)"><alias pos="v">出国</alias><alias pos="n">出国</alias><role n="0" descr="goer" f="PAG"/></roleset>
<roleset id="出席.01" name="attend (model-labelled)"><alias pos="v">出席</alias><role n="0" descr="attendee" f="PAG"/><role n="1" descr="event" f="PPT"/></roleset>
<roleset id="出来.01" name="come out (model-labelled)"><alias pos="v">出来</alias><role n="0" descr="thing coming out" f="PPT"/></roleset>
<roleset id="出版.01" name="publish (model-labelled)"><alias pos="v">出版</alias><alias pos="n">出版</alias><role n="0" descr="publisher" f="PAG"/><role n="1" descr="publication" f="PPT"/></roleset>
<roleset id="出现.01" name="appear (model-labelled)"><alias pos="v">出现</alias><alias pos="n">出现</alias><role n="0" descr="place or one affected" f="LOC"/><role n="1" descr="thing appearing" f="PPT"/></roleset>
<roleset id="出生.01" name="be born (model-labelled)"><alias pos="v">出生</alias><role n="0" descr="one born" f="PPT"/></roleset>
<roleset id="出面.01" name="step forward (model-labelled)"><alias pos="v">出面</alias><role n="0" descr="one stepping forward" f="PAG"/><role n="1" descr="action"/></roleset>
<roleset id="分.01" name="divide (model-labelled)"><alias pos="v">分</alias><alias pos="n">分</alias><role n="0" descr="divider" f="PAG"/><role n="1" descr="thing divided" f="PPT"/><role n="2" descr="parts" f="PRD"/></roleset>
<roleset id="分享.01" name="share (model-labelled)"><alias pos="v">分享</alias><role n="0" descr="sharers" f="PAG"/><role n="1" descr="thing shared" f="PPT"/></roleset>
<roleset id="分析.01" name="analyze (model-labelled)"><alias pos="v">分析</alias><alias pos="n">分析</alias><role n="0" descr="analyst" f="PAG"/><role n="1" descr="thing analyzed" f="PPT"/></roleset>
<roleset id="分析.02" name="say in analysis (model-labelled)"><alias pos="v">分析</alias><role n="0" descr="analyst" f="PAG"/><role n="1" descr="conclusion" f="PPT"/></roleset>
<roleset id="分配.01" name="allocate (model-labelled)"><alias pos="v">分配</alias><alias pos="n">分配</alias><role n="0" descr="allocator" f="PAG"/><role n="1" descr="thing allocated" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="列为.01" name="list as (model-labelled)"><alias pos="v">列为</alias><role n="0" descr="lister" f="PAG"/><role n="1" descr="thing listed" f="PPT"/><role n="2" descr="category" f="PRD"/></roleset>
<roleset id="创业.01" name="start a business (model-labelled)"><alias pos="v">创业</alias><alias pos="n">创业</alias><role n="0" descr="founder" f="PAG"/></roleset>
<roleset id="创作.01" name="create a work (model-labelled)"><alias pos="v">创作</alias><alias pos="n">创作</alias><role n="0" descr="author" f="PAG"/><role n="1" descr="work" f="PPT"/></roleset>
<roleset id="创新.01" name="innovate (model-labelled)"><alias pos="v">创新</alias><alias pos="n">创新</alias><role n="0" descr="innovator or field"/></roleset>
<roleset id="创汇.01" name="earn foreign exchange (model-labelled)"><alias pos="v">创汇</alias><alias pos="n">创汇</alias><role n="0" descr="earner" f="PAG"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="创造.01" name="create (model-labelled)"><alias pos="v">创造</alias><role n="0" descr="creator" f="PAG"/><role n="1" descr="creation" f="PPT"/></roleset>
<roleset id="判处.01" name="sentence (model-labelled)"><alias pos="v">判处</alias><role n="0" descr="court" f="PAG"/><role n="1" descr="person sentenced" f="PPT"/><role n="2" descr="penalty" f="PRD"/><role n="3" descr="crime"/></roleset>
<roleset id="判断.01" name="judge (model-labelled)"><alias pos="v">判断</alias><alias pos="n">判断</alias><role n="0" descr="judge" f="PAG"/><role n="1" descr="judgment or matter" f="PPT"/></roleset>
<roleset id="利用.01" name="make use of (model-labelled)"><alias pos="v">利用</alias><alias pos="n">利用</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing used" f="PPT"/></roleset>
<roleset id="到.01" name="arrive, go to (model-labelled)"><alias pos="v">到</alias><role n="0" descr="arriver" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="到.02" name="reach a point (model-labelled)"><alias pos="v">到</alias><role n="0" descr="thing reaching" f="PPT"/><role n="1" descr="point reached" f="GOL"/></roleset>
<roleset id="到.03" name="reach, get to (model-labelled)"><alias pos="v">到</alias><role n="0" descr="thing reaching" f="PPT"/><role n="1" descr="what is reached" f="GOL"/></roleset>
<roleset id="到达.01" name="arrive at (model-labelled)"><alias pos="v">到达</alias><role n="0" descr="arriver" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="制作.01" name="make, produce (model-labelled)"><alias pos="v">制作</alias><alias pos="n">制作</alias><role n="0" descr="maker" f="PAG"/><role n="1" descr="product" f="PPT"/></roleset>
<roleset id="制定.01" name="draw up (model-labelled)"><alias pos="v">制定</alias><alias pos="n">制定</alias><role n="0" descr="drafter" f="PAG"/><role n="1" descr="plan or rule" f="PPT"/></roleset>
<roleset id="制止.01" name="stop, curb (model-labelled)"><alias pos="v">制止</alias><alias pos="n">制止</alias><role n="0" descr="stopper" f="PAG"/><role n="1" descr="thing stopped" f="PPT"/></roleset>
<roleset id="制造.01" name="manufacture, create (model-labelled)"><alias pos="v">制造</alias><alias pos="n">制造</alias><role n="0" descr="maker" f="PAG"/><role n="1" descr="product" f="PPT"/></roleset>
<roleset id="削减.01" name="cut (model-labelled)"><alias pos="v">削减</alias><role n="0" descr="cutter" f="PAG"/><role n="1" descr="thing cut" f="PPT"/></roleset>
<roleset id="前往.01" name="go to (model-labelled)"><alias pos="v">前往</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="前来.01" name="come (model-labelled)"><alias pos="v">前来</alias><role n="0" descr="comer" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="剩下.01" name="remain (model-labelled)"><alias pos="v">剩下</alias><role n="0" descr="holder or whole"/><role n="1" descr="remainder" f="PPT"/><role n="2" descr="whole or place"/></roleset>
<roleset id="办.01" name="do, run, handle (model-labelled)"><alias pos="v">办</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing handled" f="PPT"/></roleset>
<roleset id="办理.01" name="handle, process (model-labelled)"><alias pos="v">办理</alias><role n="0" descr="handler" f="PAG"/><role n="1" descr="business handled" f="PPT"/></roleset>
<roleset id="加.01" name="add (model-labelled)"><alias pos="v">加</alias><role n="0" descr="adder" f="PAG"/><role n="1" descr="thing added" f="PPT"/><role n="2" descr="thing added to" f="GOL"/></roleset>
<roleset id="加上.01" name="add, plus (model-labelled)"><alias pos="v">加上</alias><role n="0" descr="adder" f="PAG"/><role n="1" descr="thing added" f="PPT"/><role n="2" descr="thing added to" f="GOL"/></roleset>
<roleset id="加以.01" name="apply an action (model-labelled)"><alias pos="v">加以</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="action" f="PPT"/></roleset>
<roleset id="加入.01" name="join (model-labelled)"><alias pos="v">加入</alias><role n="0" descr="joiner" f="PAG"/><role n="1" descr="group joined" f="GOL"/></roleset>
<roleset id="加大.01" name="increase (model-labelled)"><alias pos="v">加大</alias><role n="0" descr="increaser" f="PAG"/><role n="1" descr="thing increased" f="PPT"/></roleset>
<roleset id="加工.01" name="process (model-labelled)"><alias pos="v">加工</alias><alias pos="n">加工</alias><role n="0" descr="processor" f="PAG"/><role n="1" descr="thing processed" f="PPT"/><role n="2" descr="material or product"/></roleset>
<roleset id="加强.01" name="strengthen (model-labelled)"><alias pos="v">加强</alias><alias pos="n">加强</alias><role n="0" descr="strengthener" f="PAG"/><role n="1" descr="thing strengthened" f="PPT"/></roleset>
<roleset id="加快.01" name="speed up (model-labelled)"><alias pos="v">加快</alias><alias pos="n">加快</alias><role n="0" descr="accelerator" f="PAG"/><role n="1" descr="thing sped up" f="PPT"/></roleset>
<roleset id="动.01" name="move (model-labelled)"><alias pos="v">动</alias><role n="0" descr="mover" f="PAG"/><role n="1" descr="thing moved" f="PPT"/></roleset>
<roleset id="动员.01" name="mobilize (model-labelled)"><alias pos="v">动员</alias><alias pos="n">动员</alias><role n="0" descr="mobilizer" f="PAG"/><role n="1" descr="people mobilized" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="努力.01" name="strive (model-labelled)"><alias pos="v">努力</alias><alias pos="n">努力</alias><role n="0" descr="striver" f="PAG"/><role n="1" descr="aim" f="GOL"/></roleset>
<roleset id="包围.01" name="surround (model-labelled)"><alias pos="v">包围</alias><role n="0" descr="surrounder" f="PAG"/><role n="1" descr="thing surrounded" f="PPT"/></roleset>
<roleset id="包括.01" name="include (model-labelled)"><alias pos="v">包括</alias><role n="0" descr="whole"/><role n="1" descr="part included" f="PPT"/></roleset>
<roleset id="升级.01" name="upgrade, escalate (model-labelled)"><alias pos="v">升级</alias><alias pos="n">升级</alias><role n="0" descr="thing rising in level" f="PPT"/></roleset>
<roleset id="协助.01" name="assist (model-labelled)"><alias pos="v">协助</alias><alias pos="n">协助</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one or task assisted" f="PPT"/></roleset>
<roleset id="协助.02" name="help someone do (model-labelled)"><alias pos="v">协助</alias><alias pos="n">协助</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one helped" f="GOL"/><role n="2" descr="task" f="PPT"/></roleset>
<roleset id="协商.01" name="consult, negotiate (model-labelled)"><alias pos="v">协商</alias><alias pos="n">协商</alias><role n="0" descr="parties" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="协调.01" name="coordinate (model-labelled)"><alias pos="v">协调</alias><alias pos="n">协调</alias><role n="0" descr="coordinator" f="PAG"/><role n="1" descr="thing coordinated" f="PPT"/></roleset>
<roleset id="卖.01" name="sell (model-labelled)"><alias pos="v">卖</alias><role n="0" descr="seller" f="PAG"/><role n="1" descr="thing sold" f="PPT"/><role n="2" descr="buyer or price"/></roleset>
<roleset id="占.01" name="account for (model-labelled)"><alias pos="v">占</alias><role n="0" descr="part" f="PPT"/><role n="1" descr="share" f="EXT"/><role n="2" descr="whole"/></roleset>
<roleset id="危险.01" name="dangerous (model-labelled)"><alias pos="v">危险</alias><role n="0" descr="dangerous thing" f="PPT"/></roleset>
<roleset id="去.01" name="go (model-labelled)"><alias pos="v">去</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="去.02" name="go and, before a verb (model-labelled)"><alias pos="v">去</alias></roleset>
<roleset id="去世.01" name="pass away (model-labelled)"><alias pos="v">去世</alias><role n="0" descr="one who dies" f="PPT"/></roleset>
<roleset id="参与.01" name="take part in (model-labelled)"><alias pos="v">参与</alias><alias pos="n">参与</alias><role n="0" descr="participant" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="参加.01" name="take part in (model-labelled)"><alias pos="v">参加</alias><role n="0" descr="participant" f="PAG"/><role n="1" descr="event or group" f="PPT"/></roleset>
<roleset id="参拜.01" name="pay homage at (model-labelled)"><alias pos="v">参拜</alias><role n="0" descr="worshipper" f="PAG"/><role n="1" descr="shrine" f="PPT"/></roleset>
<roleset id="参观.01" name="visit, tour (model-labelled)"><alias pos="v">参观</alias><alias pos="n">参观</alias><role n="0" descr="visitor" f="PAG"/><role n="1" descr="place visited" f="PPT"/></roleset>
<roleset id="参选.01" name="stand for election (model-labelled)"><alias pos="v">参选</alias><role n="0" descr="candidate" f="PAG"/><role n="1" descr="office" f="GOL"/></roleset>
<roleset id="及.01" name="reach, match (model-labelled)"><alias pos="v">及</alias><role n="0" descr="thing reaching" f="PPT"/><role n="1" descr="thing reached" f="GOL"/></roleset>
<roleset id="反.01" name="oppose (model-labelled)"><alias pos="v">反</alias><role n="0" descr="opponent" f="PAG"/><role n="1" descr="thing opposed" f="PPT"/></roleset>
<roleset id="反对.01" name="oppose (model-labelled)"><alias pos="v">反对</alias><alias pos="n">反对</alias><role n="0" descr="opponent" f="PAG"/><role n="1" descr="thing opposed" f="PPT"/></roleset>
<roleset id="反映.02" name="reflect, report (model-labelled)"><alias pos="v">反映</alias><role n="0" descr="sign or reporter" f="PAG"/><role n="1" descr="thing reflected" f="PPT"/></roleset>
<roleset id="发.01" name="issue, give off (model-labelled)"><alias pos="v">发</alias><alias pos="n">发</alias><role n="0" descr="issuer" f="PAG"/><role n="1" descr="thing issued" f="PPT"/></roleset>
<roleset id="发.02" name="send, hand out (model-labelled)"><alias pos="v">发</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="thing sent" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="发出.01" name="send out, issue (model-labelled)"><alias pos="v">发出</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="thing issued" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="发动.01" name="launch, start (model-labelled)"><alias pos="v">发动</alias><role n="0" descr="launcher" f="PAG"/><role n="1" descr="thing launched" f="PPT"/></roleset>
<roleset id="发射.01" name="launch, fire (model-labelled)"><alias pos="v">发射</alias><role n="0" descr="launcher" f="PAG"/><role n="1" descr="thing launched" f="PPT"/><role n="2" descr="target" f="GOL"/></roleset>
<roleset id="发展.01" name="develop (model-labelled)"><alias pos="v">发展</alias><alias pos="n">发展</alias><role n="0" descr="developer" f="PAG"/><role n="1" descr="thing developing" f="PPT"/><role n="3" descr="stage reached" f="GOL"/></roleset>
<roleset id="发展.05" name="develop, evolve (model-labelled)"><alias pos="v">发展</alias><role n="0" descr="developer" f="PAG"/><role n="1" descr="thing developing" f="PPT"/></roleset>
<roleset id="发布.01" name="release, issue (model-labelled)"><alias pos="v">发布</alias><alias pos="n">发布</alias><role n="0" descr="issuer" f="PAG"/><role n="1" descr="thing issued" f="PPT"/></roleset>
<roleset id="发挥.01" name="bring into play (model-labelled)"><alias pos="v">发挥</alias><alias pos="n">发挥</alias><role n="0" descr="exerter" f="PAG"/><role n="1" descr="role or ability" f="PPT"/></roleset>
<roleset id="发来.01" name="send here (model-labelled)"><alias pos="v">发来</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="thing sent" f="PPT"/><role n="2" descr="recipient or source"/></roleset>
<roleset id="发现.01" name="discover (model-labelled)"><alias pos="v">发现</alias><alias pos="n">发现</alias><role n="0" descr="discoverer" f="PAG"/><role n="1" descr="thing found" f="PPT"/></roleset>
<roleset id="发生.01" name="happen (model-labelled)"><alias pos="v">发生</alias><role n="0" descr="event" f="PPT"/><role n="1" descr="place or one affected" f="LOC"/></roleset>
<roleset id="发行.01" name="issue, distribute (model-labelled)"><alias pos="v">发行</alias><alias pos="n">发行</alias><role n="0" descr="issuer" f="PAG"/><role n="1" descr="thing issued" f="PPT"/><role n="2" descr="recipients" f="GOL"/></roleset>
<roleset id="发表.01" name="publish, deliver (model-labelled)"><alias pos="v">发表</alias><role n="0" descr="author or speaker" f="PAG"/><role n="1" descr="statement or work" f="PPT"/><role n="2" descr="audience or venue"/><role n="3" descr="subject matter"/></roleset>
<roleset id="发起.01" name="initiate (model-labelled)"><alias pos="v">发起</alias><role n="0" descr="initiator" f="PAG"/><role n="1" descr="thing initiated" f="PPT"/></roleset>
<roleset id="取代.01" name="replace (model-labelled)"><alias pos="v">取代</alias><role n="0" descr="one making the change" f="PAG"/><role n="1" descr="thing replaced" f="PPT"/><role n="2" descr="replacement"/></roleset>
<roleset id="取得.01" name="obtain, achieve (model-labelled)"><alias pos="v">取得</alias><role n="0" descr="achiever" f="PAG"/><role n="1" descr="thing achieved" f="PPT"/><role n="2" descr="field or source"/></roleset>
<roleset id="取消.01" name="cancel (model-labelled)"><alias pos="v">取消</alias><role n="0" descr="canceller" f="PAG"/><role n="1" descr="thing cancelled" f="PPT"/></roleset>
<roleset id="受.01" name="receive, undergo (model-labelled)"><alias pos="v">受</alias><role n="0" descr="undergoer" f="PPT"/><role n="1" descr="treatment received"/></roleset>
<roleset id="受伤.01" name="be injured (model-labelled)"><alias pos="v">受伤</alias><role n="0" descr="injured one" f="PPT"/></roleset>
<roleset id="受到.01" name="receive, undergo (model-labelled)"><alias pos="v">受到</alias><role n="0" descr="undergoer" f="PPT"/><role n="1" descr="treatment received"/></roleset>
<roleset id="变.01" name="change, become (model-labelled)"><alias pos="v">变</alias><alias pos="n">变</alias><role n="1" descr="thing changing" f="PPT"/><role n="2" descr="end state" f="PRD"/></roleset>
<roleset id="变化.01" name="change (model-labelled)"><alias pos="v">变化</alias><alias pos="n">变化</alias><role n="0" descr="thing changing" f="PPT"/></roleset>
<roleset id="变得.01" name="become (model-labelled)"><alias pos="v">变得</alias><role n="0" descr="thing changing" f="PPT"/><role n="1" descr="end state" f="PRD"/></roleset>
<roleset id="变成.01" name="turn into (model-labelled)"><alias pos="v">变成</alias><role n="0" descr="causer" f="PAG"/><role n="1" descr="thing changing" f="PPT"/><role n="2" descr="end state" f="PRD"/><role n="3" descr="start state" f="DIR"/></roleset>
<roleset id="叫.01" name="be called (model-labelled)"><alias pos="v">叫</alias><role n="0" descr="thing named" f="PPT"/><role n="1" descr="name" f="PRD"/><role n="2" descr="namer or thing named"/></roleset>
<roleset id="叫.04" name="tell someone to (model-labelled)"><alias pos="v">叫</alias><role n="0" descr="orderer" f="PAG"/><role n="1" descr="person told" f="PPT"/><role n="2" descr="action ordered" f="PRD"/></roleset>
<roleset id="叫做.01" name="be called (model-labelled)"><alias pos="v">叫做</alias><role n="0" descr="namer" f="PAG"/><role n="1" descr="thing named" f="PPT"/><role n="2" descr="name" f="PRD"/></roleset>
<roleset id="召开.01" name="convene (model-labelled)"><alias pos="v">召开</alias><alias pos="n">召开</alias><role n="0" descr="convener" f="PAG"/><role n="1" descr="meeting" f="PPT"/></roleset>
<roleset id="可.01" name="can, may (model-labelled)"><alias pos="v">可</alias><role n="0" descr="subject or action"/></roleset>
<roleset id="可以.01" name="can, may (model-labelled)"><alias pos="v">可以</alias><role n="0" descr="one who can"/></roleset>
<roleset id="可以.02" name="be acceptable (model-labelled)"><alias pos="v">可以</alias><role n="0" descr="what is acceptable" f="PPT"/></roleset>
<roleset id="可能.01" name="may, be possible (model-labelled)"><alias pos="v">可能</alias><role n="0" descr="what is possible" f="PPT"/></roleset>
<roleset id="可能.02" name="may, might (model-labelled)"><alias pos="v">可能</alias></roleset>
<roleset id="吃.01" name="eat (model-labelled)"><alias pos="v">吃</alias><role n="0" descr="eater" f="PAG"/><role n="1" descr="food" f="PPT"/></roleset>
<roleset id="合作.01" name="cooperate (model-labelled)"><alias pos="v">合作</alias><alias pos="n">合作</alias><role n="0" descr="partners" f="PAG"/><role n="1" descr="field of cooperation" f="PPT"/></roleset>
<roleset id="合理.01" name="reasonable (model-labelled)"><alias pos="v">合理</alias><role n="0" descr="reasonable thing" f="PPT"/></roleset>
<roleset id="同意.01" name="agree with (model-labelled)"><alias pos="v">同意</alias><alias pos="n">同意</alias><role n="0" descr="agreer" f="PAG"/><role n="1" descr="thing agreed with" f="PPT"/></roleset>
<roleset id="同意.02" name="agree to (model-labelled)"><alias pos="v">同意</alias><role n="0" descr="agreer" f="PAG"/><role n="1" descr="action agreed to" f="PPT"/></roleset>
<roleset id="名叫.01" name="be named (model-labelled)"><alias pos="v">名叫</alias><role n="0" descr="one named" f="PPT"/><role n="1" descr="name" f="PRD"/></roleset>
<roleset id="否认.01" name="deny (model-labelled)"><alias pos="v">否认</alias><role n="0" descr="denier" f="PAG"/><role n="1" descr="thing denied" f="PPT"/></roleset>
<roleset id="听.01" name="listen (model-labelled)"><alias pos="v">听</alias><role n="0" descr="listener" f="PAG"/><role n="1" descr="thing heard" f="PPT"/></roleset>
<roleset id="听到.01" name="hear (model-labelled)"><alias pos="v">听到</alias><role n="0" descr="hearer" f="PAG"/><role n="1" descr="thing heard" f="PPT"/></roleset>
<roleset id="听说.01" name="hear of (model-labelled)"><alias pos="v">听说</alias><role n="0" descr="hearer" f="PAG"/><role n="1" descr="news" f="PPT"/></roleset>
<roleset id="启动.01" name="start up (model-labelled)"><alias pos="v">启动</alias><alias pos="n">启动</alias><role n="0" descr="starter" f="PAG"/><role n="1" descr="thing started" f="PPT"/></roleset>
<roleset id="吸引.01" name="attract (model-labelled)"><alias pos="v">吸引</alias><role n="0" descr="attraction" f="PAG"/><role n="1" descr="one attracted" f="PPT"/></roleset>
<roleset id="吸引.02" name="attract someone to do (model-labelled)"><alias pos="v">吸引</alias><role n="0" descr="attraction" f="PAG"/><role n="1" descr="one attracted" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="呈现.01" name="present, show (model-labelled)"><alias pos="v">呈现</alias><role n="0" descr="thing showing it" f="PPT"/><role n="1" descr="appearance" f="PRD"/></roleset>
<roleset id="告诉.01" name="tell (model-labelled)"><alias pos="v">告诉</alias><role n="0" descr="teller" f="PAG"/><role n="1" descr="what is told" f="PPT"/><role n="2" descr="hearer" f="GOL"/></roleset>
<roleset id="呼吁.01" name="call on, appeal (model-labelled)"><alias pos="v">呼吁</alias><role n="0" descr="appealer" f="PAG"/><role n="1" descr="addressee or appeal" f="PPT"/><role n="2" descr="action urged" f="PRD"/></roleset>
<roleset id="呼吁.02" name="call for (model-labelled)"><alias pos="v">呼吁</alias><role n="0" descr="appealer" f="PAG"/><role n="1" descr="action urged" f="PPT"/></roleset>
<roleset id="喊.01" name="shout (model-labelled)"><alias pos="v">喊</alias><role n="0" descr="shouter" f="PAG"/><role n="1" descr="what is shouted" f="PPT"/></roleset>
<roleset id="喜欢.01" name="like (model-labelled)"><alias pos="v">喜欢</alias><role n="0" descr="liker" f="PAG"/><role n="1" descr="thing liked" f="PPT"/></roleset>
<roleset id="喝.01" name="drink (model-labelled)"><alias pos="v">喝</alias><role n="0" descr="drinker" f="PAG"/><role n="1" descr="drink" f="PPT"/></roleset>
<roleset id="回.01" name="return (model-labelled)"><alias pos="v">回</alias><role n="0" descr="returner" f="PAG"/><role n="1" descr="destination" f="GOL"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="回到.01" name="return to (model-labelled)"><alias pos="v">回到</alias><role n="0" descr="returner" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="回国.01" name="return to one's country (model-labelled)"><alias pos="v">回国</alias><role n="0" descr="returner" f="PAG"/></roleset>
<roleset id="回家.01" name="go home (model-labelled)"><alias pos="v">回家</alias><role n="0" descr="goer" f="PAG"/></roleset>
<roleset id="回归.01" name="return to (model-labelled)"><alias pos="v">回归</alias><alias pos="n">回归</alias><role n="0" descr="thing returning" f="PPT"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="回忆.01" name="recall (model-labelled)"><alias pos="v">回忆</alias><alias pos="n">回忆</alias><role n="0" descr="recaller" f="PAG"/><role n="1" descr="memory" f="PPT"/></roleset>
<roleset id="回来.01" name="come back (model-labelled)"><alias pos="v">回来</alias><role n="0" descr="returner" f="PAG"/><role n="1" descr="place"/></roleset>
<roleset id="回答.01" name="answer (model-labelled)"><alias pos="v">回答</alias><role n="0" descr="answerer" f="PAG"/><role n="1" descr="question" f="PPT"/><role n="2" descr="answer"/><role n="3" descr="asker" f="GOL"/></roleset>
<roleset id="回顾.01" name="look back on (model-labelled)"><alias pos="v">回顾</alias><role n="0" descr="reviewer" f="PAG"/><role n="1" descr="thing reviewed" f="PPT"/></roleset>
<roleset id="困难.01" name="difficult (model-labelled)"><alias pos="v">困难</alias><role n="0" descr="difficult thing" f="PPT"/></roleset>
<roleset id="在.01" name="be at (model-labelled)"><alias pos="v">在</alias><role n="0" descr="thing located" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="在.03" name="be present (model-labelled)"><alias pos="v">在</alias><role n="0" descr="one present" f="PPT"/></roleset>
<roleset id="在于.01" name="lie in (model-labelled)"><alias pos="v">在于</alias><role n="0" descr="matter" f="PPT"/><role n="1" descr="where it lies" f="PRD"/></roleset>
<roleset id="在家.01" name="be at home (model-labelled)"><alias pos="v">在家</alias><role n="0" descr="one at home" f="PPT"/></roleset>
<roleset id="坏.01" name="bad, broken (model-labelled)"><alias pos="v">坏</alias><role n="0" descr="bad thing" f="PPT"/></roleset>
<roleset id="坐.01" name="sit (model-labelled)"><alias pos="v">坐</alias><role n="0" descr="sitter" f="PAG"/><role n="1" descr="seat" f="LOC"/></roleset>
<roleset id="坐.02" name="ride, sit on (model-labelled)"><alias pos="v">坐</alias><role n="0" descr="rider" f="PAG"/><role n="1" descr="vehicle or seat" f="LOC"/></roleset>
<roleset id="坚持.01" name="insist on, persist in (model-labelled)"><alias pos="v">坚持</alias><alias pos="n">坚持</alias><role n="0" descr="insister" f="PAG"/><role n="1" descr="position or action" f="PPT"/></roleset>
<roleset id="培养.01" name="cultivate, train (model-labelled)"><alias pos="v">培养</alias><alias pos="n">培养</alias><role n="0" descr="trainer" f="PAG"/><role n="1" descr="one or thing cultivated" f="PPT"/></roleset>
<roleset id="培育.01" name="cultivate (model-labelled)"><alias pos="v">培育</alias><alias pos="n">培育</alias><role n="0" descr="cultivator" f="PAG"/><role n="1" descr="thing cultivated" f="PPT"/></roleset>
<roleset id="增加.01" name="increase, add (model-labelled)"><alias pos="v">增加</alias><alias pos="n">增加</alias><role n="0" descr="increaser" f="PAG"/><role n="1" descr="thing increasing" f="PPT"/><role n="2" descr="amount" f="EXT"/></roleset>
<roleset id="增加.02" name="increase to (model-labelled)"><alias pos="v">增加</alias><role n="0" descr="increaser" f="PAG"/><role n="1" descr="thing increasing" f="PPT"/><role n="2" descr="end point" f="GOL"/><role n="3" descr="start point" f="DIR"/></roleset>
<roleset id="增强.01" name="strengthen (model-labelled)"><alias pos="v">增强</alias><alias pos="n">增强</alias><role n="0" descr="strengthener" f="PAG"/><role n="1" descr="thing strengthened" f="PPT"/></roleset>
<roleset id="增进.01" name="enhance (model-labelled)"><alias pos="v">增进</alias><role n="0" descr="enhancer" f="PAG"/><role n="1" descr="thing enhanced" f="PPT"/></roleset>
<roleset id="增长.01" name="grow, increase (model-labelled)"><alias pos="v">增长</alias><alias pos="n">增长</alias><role n="0" descr="thing growing" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="声明.01" name="declare (model-labelled)"><alias pos="v">声明</alias><alias pos="n">声明</alias><role n="0" descr="declarer" f="PAG"/><role n="1" descr="statement" f="PPT"/></roleset>
<roleset id="声称.01" name="claim (model-labelled)"><alias pos="v">声称</alias><role n="0" descr="claimant" f="PAG"/><role n="1" descr="claim" f="PPT"/></roleset>
<roleset id="处.01" name="be situated (model-labelled)"><alias pos="v">处</alias><alias pos="n">处</alias><role n="0" descr="thing situated" f="PPT"/><role n="1" descr="place or state" f="LOC"/></roleset>
<roleset id="处于.01" name="be in a state (model-labelled)"><alias pos="v">处于</alias><role n="0" descr="thing situated" f="PPT"/><role n="1" descr="state or position" f="LOC"/></roleset>
<roleset id="处理.02" name="handle (model-labelled)"><alias pos="v">处理</alias><alias pos="n">处理</alias><role n="0" descr="handler" f="PAG"/><role n="1" descr="matter handled" f="PPT"/></roleset>
<roleset id="复杂.01" name="complex (model-labelled)"><alias pos="v">复杂</alias><role n="0" descr="complex thing" f="PPT"/></roleset>
<roleset id="多.01" name="have more, exceed (model-labelled)"><alias pos="v">多</alias><role n="0" descr="thing having more" f="PPT"/><role n="1" descr="the extra" f="EXT"/></roleset>
<roleset id="多.03" name="many, much (model-labelled)"><alias pos="v">多</alias><role n="0" descr="plentiful thing" f="PPT"/></roleset>
<roleset id="够.01" name="enough (model-labelled)"><alias pos="v">够</alias><role n="0" descr="sufficient thing" f="PPT"/><role n="1" descr="enough for what"/></roleset>
<roleset id="大.01" name="big (model-labelled)"><alias pos="v">大</alias><role n="0" descr="big thing" f="PPT"/></roleset>
<roleset id="失去.01" name="lose (model-labelled)"><alias pos="v">失去</alias><role n="0" descr="loser" f="PAG"/><role n="1" descr="thing lost" f="PPT"/></roleset>
<roleset id="失败.01" name="fail (model-labelled)"><alias pos="v">失败</alias><alias pos="n">失败</alias><role n="0" descr="one that fails" f="PPT"/></roleset>
<roleset id="夹.01" name="clip, hold between (model-labelled)"><alias pos="v">夹</alias><role n="0" descr="one who clips" f="PAG"/><role n="1" descr="thing held" f="PPT"/><role n="2" descr="holder or place" f="LOC"/></roleset>
<roleset id="奋斗.01" name="struggle (model-labelled)"><alias pos="v">奋斗</alias><alias pos="n">奋斗</alias><role n="0" descr="striver" f="PAG"/><role n="1" descr="aim" f="GOL"/></roleset>
<roleset id="好.01" name="good (model-labelled)"><alias pos="v">好</alias><role n="0" descr="good thing" f="PPT"/></roleset>
<roleset id="好.04" name="fine, all right (model-labelled)"><alias pos="v">好</alias><role n="0" descr="what is fine" f="PPT"/></roleset>
<roleset id="如.01" name="be like (model-labelled)"><alias pos="v">如</alias><role n="0" descr="thing compared" f="PPT"/><role n="1" descr="thing resembled" f="PRD"/></roleset>
<roleset id="如何.01" name="be how (model-labelled)"><alias pos="v">如何</alias><role n="0" descr="thing asked about" f="PPT"/></roleset>
<roleset id="如此.01" name="be so (model-labelled)"><alias pos="v">如此</alias><role n="0" descr="thing described" f="PPT"/></roleset>
<roleset id="委托.01" name="entrust (model-labelled)"><alias pos="v">委托</alias><alias pos="n">委托</alias><role n="0" descr="entruster" f="PAG"/><role n="1" descr="one entrusted" f="GOL"/><role n="2" descr="task" f="PPT"/></roleset>
<roleset id="威胁.01" name="threaten (model-labelled)"><alias pos="v">威胁</alias><alias pos="n">威胁</alias><role n="0" descr="threatener" f="PAG"/><role n="1" descr="one threatened" f="PPT"/><role n="2" descr="threatened action"/></roleset>
<roleset id="存在.01" name="exist (model-labelled)"><alias pos="v">存在</alias><alias pos="n">存在</alias><role n="0" descr="place or holder" f="LOC"/><role n="1" descr="thing existing" f="PPT"/></roleset>
<roleset id="学.01" name="learn (model-labelled)"><alias pos="v">学</alias><role n="0" descr="learner" f="PAG"/><role n="1" descr="subject" f="PPT"/></roleset>
<roleset id="学习.01" name="learn, study (model-labelled)"><alias pos="v">学习</alias><alias pos="n">学习</alias><role n="0" descr="learner" f="PAG"/><role n="1" descr="subject" f="PPT"/><role n="2" descr="model or teacher" f="DIR"/></roleset>
<roleset id="安全.01" name="safe (model-labelled)"><alias pos="v">安全</alias><role n="0" descr="safe thing" f="PPT"/></roleset>
<roleset id="安排.01" name="arrange (model-labelled)"><alias pos="v">安排</alias><alias pos="n">安排</alias><role n="0" descr="arranger" f="PAG"/><role n="1" descr="thing arranged" f="PPT"/></roleset>
<roleset id="安装.01" name="install (model-labelled)"><alias pos="v">安装</alias><alias pos="n">安装</alias><role n="1" descr="thing installed" f="PPT"/><role n="2" descr="place" f="LOC"/></roleset>
<roleset id="完.01" name="finish, be over (model-labelled)"><alias pos="v">完</alias></roleset>
<roleset id="完善.01" name="perfect (model-labelled)"><alias pos="v">完善</alias><alias pos="n">完善</alias><role n="0" descr="improver" f="PAG"/><role n="1" descr="thing perfected" f="PPT"/></roleset>
<roleset id="完成.01" name="complete (model-labelled)"><alias pos="v">完成</alias><alias pos="n">完成</alias><role n="0" descr="completer" f="PAG"/><role n="1" descr="task" f="PPT"/></roleset>
<roleset id="定.01" name="set, decide (model-labelled)"><alias pos="v">定</alias><role n="0" descr="decider" f="PAG"/><role n="1" descr="thing decided" f="PPT"/></roleset>
<roleset id="定位.01" name="position (model-labelled)"><alias pos="v">定位</alias><alias pos="n">定位</alias><role n="0" descr="positioner" f="PAG"/><role n="1" descr="thing positioned" f="PPT"/><role n="2" descr="position" f="PRD"/></roleset>
<roleset id="实施.01" name="implement (model-labelled)"><alias pos="v">实施</alias><alias pos="n">实施</alias><role n="0" descr="implementer" f="PAG"/><role n="1" descr="thing implemented" f="PPT"/></roleset>
<roleset id="实现.01" name="achieve, realize (model-labelled)"><alias pos="v">实现</alias><alias pos="n">实现</alias><role n="0" descr="achiever" f="PAG"/><role n="1" descr="thing achieved" f="PPT"/></roleset>
<roleset id="实行.01" name="put into practice (model-labelled)"><alias pos="v">实行</alias><role n="0" descr="implementer" f="PAG"/><role n="1" descr="policy" f="PPT"/><role n="2" descr="applied to what" f="GOL"/></roleset>
<roleset id="审理.01" name="try a case (model-labelled)"><alias pos="v">审理</alias><role n="0" descr="court" f="PAG"/><role n="1" descr="case" f="PPT"/></roleset>
<roleset id="宣传.01" name="publicize (model-labelled)"><alias pos="v">宣传</alias><alias pos="n">宣传</alias><role n="0" descr="publicizer" f="PAG"/><role n="1" descr="thing publicized" f="PPT"/></roleset>
<roleset id="宣布.01" name="announce (model-labelled)"><alias pos="v">宣布</alias><role n="0" descr="announcer" f="PAG"/><role n="1" descr="announcement" f="PPT"/></roleset>
<roleset id="宣称.01" name="assert (model-labelled)"><alias pos="v">宣称</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="assertion" f="PPT"/></roleset>
<roleset id="宣誓.01" name="take an oath (model-labelled)"><alias pos="v">宣誓</alias><alias pos="n">宣誓</alias><role n="0" descr="swearer" f="PAG"/><role n="1" descr="oath" f="PPT"/></roleset>
<roleset id="害怕.01" name="fear (model-labelled)"><alias pos="v">害怕</alias><role n="0" descr="fearer" f="PAG"/><role n="1" descr="thing feared" f="PPT"/></roleset>
<roleset id="容易.01" name="easy (model-labelled)"><alias pos="v">容易</alias><role n="0" descr="easy thing" f="PPT"/></roleset>
<roleset id="寄.01" name="send by post (model-labelled)"><alias pos="v">寄</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="thing sent" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="密切.01" name="close, intimate (model-labelled)"><alias pos="v">密切</alias><role n="0" descr="relation" f="PPT"/></roleset>
<roleset id="密集.01" name="dense (model-labelled)"><alias pos="v">密集</alias><role n="0" descr="dense thing" f="PPT"/></roleset>
<roleset id="富有.01" name="be rich in (model-labelled)"><alias pos="v">富有</alias><role n="0" descr="rich one" f="PPT"/><role n="1" descr="quality"/></roleset>
<roleset id="对.02" name="right, correct (model-labelled)"><alias pos="v">对</alias><role n="0" descr="what is right" f="PPT"/></roleset>
<roleset id="对付.01" name="deal with (model-labelled)"><alias pos="v">对付</alias><role n="0" descr="one coping" f="PAG"/><role n="1" descr="opponent or problem" f="PPT"/></roleset>
<roleset id="对话.01" name="hold a dialogue (model-labelled)"><alias pos="v">对话</alias><alias pos="n">对话</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="寻找.01" name="look for (model-labelled)"><alias pos="v">寻找</alias><role n="0" descr="seeker" f="PAG"/><role n="1" descr="thing sought" f="PPT"/></roleset>
<roleset id="寻求.01" name="seek (model-labelled)"><alias pos="v">寻求</alias><role n="0" descr="seeker" f="PAG"/><role n="1" descr="thing sought" f="PPT"/></roleset>
<roleset id="导致.01" name="lead to (model-labelled)"><alias pos="v">导致</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="result" f="PPT"/></roleset>
<roleset id="封锁.01" name="blockade (model-labelled)"><alias pos="v">封锁</alias><role n="0" descr="blockader" f="PAG"/><role n="1" descr="thing blockaded" f="PPT"/></roleset>
<roleset id="尊重.01" name="respect (model-labelled)"><alias pos="v">尊重</alias><alias pos="n">尊重</alias><role n="0" descr="respecter" f="PAG"/><role n="1" descr="thing respected" f="PPT"/></roleset>
<roleset id="小.01" name="small (model-labelled)"><alias pos="v">小</alias><role n="0" descr="small thing" f="PPT"/></roleset>
<roleset id="小心.01" name="be careful (model-labelled)"><alias pos="v">小心</alias><role n="0" descr="careful one" f="PAG"/><role n="1" descr="thing to mind" f="PPT"/></roleset>
<roleset id="少.01" name="few, lack (model-labelled)"><alias pos="v">少</alias><role n="0" descr="one who lacks"/><role n="1" descr="scarce thing" f="PPT"/></roleset>
<roleset id="少.02" name="fewer, less (model-labelled)"><alias pos="v">少</alias><role n="0" descr="scarce thing" f="PPT"/><role n="1" descr="shortfall" f="EXT"/></roleset>
<roleset id="尝试.01" name="try (model-labelled)"><alias pos="v">尝试</alias><alias pos="n">尝试</alias><role n="0" descr="trier" f="PAG"/><role n="1" descr="thing tried" f="PPT"/></roleset>
<roleset id="就职.01" name="take office (model-labelled)"><alias pos="v">就职</alias><alias pos="n">就职</alias><role n="0" descr="office holder" f="PAG"/><role n="1" descr="office" f="PRD"/></roleset>
<roleset id="就读.01" name="attend a school (model-labelled)"><alias pos="v">就读</alias><role n="0" descr="student" f="PAG"/><role n="1" descr="school" f="LOC"/></roleset>
<roleset id="尽.01" name="do one's utmost, fulfil (model-labelled)"><alias pos="v">尽</alias><role n="0" descr="exerter" f="PAG"/><role n="1" descr="effort or duty" f="PPT"/></roleset>
<roleset id="居.01" name="rank, occupy (model-labelled)"><alias pos="v">居</alias><role n="0" descr="thing ranked" f="PPT"/><role n="1" descr="position" f="PRD"/></roleset>
<roleset id="居住.01" name="reside (model-labelled)"><alias pos="v">居住</alias><role n="0" descr="resident" f="PAG"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="展开.01" name="launch, unfold (model-labelled)"><alias pos="v">展开</alias><alias pos="n">展开</alias><role n="0" descr="launcher" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="展现.01" name="display (model-labelled)"><alias pos="v">展现</alias><alias pos="n">展现</alias><role n="0" descr="displayer" f="PAG"/><role n="1" descr="thing displayed" f="PPT"/></roleset>
<roleset id="展示.01" name="display (model-labelled)"><alias pos="v">展示</alias><alias pos="n">展示</alias><role n="0" descr="displayer" f="PAG"/><role n="1" descr="thing displayed" f="PPT"/></roleset>
<roleset id="属.01" name="be, fall under (model-labelled)"><alias pos="v">属</alias><role n="0" descr="thing classed" f="PPT"/><role n="1" descr="class" f="PRD"/></roleset>
<roleset id="属.02" name="belong to (model-labelled)"><alias pos="v">属</alias><role n="0" descr="member" f="PPT"/><role n="1" descr="group or owner"/></roleset>
<roleset id="属于.01" name="belong to (model-labelled)"><alias pos="v">属于</alias><role n="0" descr="member or possession" f="PPT"/><role n="1" descr="group or owner"/></roleset>
<roleset id="工作.01" name="work (model-labelled)"><alias pos="v">工作</alias><alias pos="n">工作</alias><role n="0" descr="worker" f="PAG"/></roleset>
<roleset id="巨大.01" name="huge (model-labelled)"><alias pos="v">巨大</alias><role n="0" descr="huge thing" f="PPT"/></roleset>
<roleset id="巩固.01" name="consolidate (model-labelled)"><alias pos="v">巩固</alias><role n="0" descr="consolidator" f="PAG"/><role n="1" descr="thing consolidated" f="PPT"/></roleset>
<roleset id="差.01" name="fall short, differ by (model-labelled)"><alias pos="v">差</alias><role n="0" descr="thing falling short" f="PPT"/><role n="1" descr="shortfall" f="EXT"/><role n="2" descr="standard of comparison"/></roleset>
<roleset id="差.02" name="poor, bad (model-labelled)"><alias pos="v">差</alias><role n="0" descr="poor thing" f="PPT"/></roleset>
<roleset id="希望.01" name="hope, wish (model-labelled)"><alias pos="v">希望</alias><alias pos="n">希望</alias><role n="0" descr="hoper" f="PAG"/><role n="1" descr="thing hoped for" f="PPT"/></roleset>
<roleset id="希望.02" name="hope that (model-labelled)"><alias pos="v">希望</alias><role n="0" descr="hoper" f="PAG"/><role n="1" descr="thing hoped for" f="PPT"/></roleset>
<roleset id="带.01" name="carry, have with one (model-labelled)"><alias pos="v">带</alias><role n="0" descr="carrier" f="PAG"/><role n="1" descr="thing carried" f="PPT"/></roleset>
<roleset id="带.02" name="bring, take along (model-labelled)"><alias pos="v">带</alias><role n="0" descr="bringer" f="PAG"/><role n="1" descr="thing brought" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="带.03" name="lead, take someone (model-labelled)"><alias pos="v">带</alias><role n="0" descr="leader" f="PAG"/><role n="1" descr="person led" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="带到.01" name="bring to (model-labelled)"><alias pos="v">带到</alias><role n="0" descr="bringer" f="PAG"/><role n="1" descr="thing brought" f="PPT"/><role n="2" descr="destination" f="GOL"/></roleset>
<roleset id="带动.01" name="spur (model-labelled)"><alias pos="v">带动</alias><alias pos="n">带动</alias><role n="0" descr="driving force" f="PAG"/><role n="1" descr="thing spurred" f="PPT"/></roleset>
<roleset id="带来.01" name="bring (model-labelled)"><alias pos="v">带来</alias><role n="0" descr="bringer" f="PAG"/><role n="1" descr="thing brought" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="带领.01" name="lead (model-labelled)"><alias pos="v">带领</alias><alias pos="n">带领</alias><role n="0" descr="leader" f="PAG"/><role n="1" descr="people led" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="帮.01" name="help (model-labelled)"><alias pos="v">帮</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one helped" f="GOL"/><role n="2" descr="task" f="PPT"/></roleset>
<roleset id="帮助.01" name="help (model-labelled)"><alias pos="v">帮助</alias><alias pos="n">帮助</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one helped" f="GOL"/></roleset>
<roleset id="帮助.02" name="help someone do (model-labelled)"><alias pos="v">帮助</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one helped" f="GOL"/><role n="2" descr="task" f="PPT"/></roleset>
<roleset id="干.01" name="do, work (model-labelled)"><alias pos="v">干</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="work" f="PPT"/></roleset>
<roleset id="干涉.01" name="interfere in (model-labelled)"><alias pos="v">干涉</alias><role n="0" descr="interferer" f="PAG"/><role n="1" descr="affair" f="PPT"/></roleset>
<roleset id="年轻.01" name="young (model-labelled)"><alias pos="v">年轻</alias><role n="0" descr="young one" f="PPT"/></roleset>
<roleset id="广泛.01" name="wide-ranging (model-labelled)"><alias pos="v">广泛</alias><role n="0" descr="thing described" f="PPT"/></roleset>
<roleset id="庆祝.01" name="celebrate (model-labelled)"><alias pos="v">庆祝</alias><alias pos="n">庆祝</alias><role n="0" descr="celebrator" f="PAG"/><role n="1" descr="occasion" f="PPT"/></roleset>
<roleset id="应.01" name="respond to (model-labelled)"><alias pos="v">应</alias><role n="0" descr="responder" f="PAG"/><role n="1" descr="request" f="PPT"/></roleset>
<roleset id="应.02" name="should (model-labelled)"><alias pos="v">应</alias></roleset>
<roleset id="应付.01" name="cope with (model-labelled)"><alias pos="v">应付</alias><role n="0" descr="one coping" f="PAG"/><role n="1" descr="problem" f="PPT"/></roleset>
<roleset id="废除.01" name="abolish (model-labelled)"><alias pos="v">废除</alias><role n="0" descr="abolisher" f="PAG"/><role n="1" descr="thing abolished" f="PPT"/></roleset>
<roleset id="延伸.01" name="extend (model-labelled)"><alias pos="v">延伸</alias><alias pos="n">延伸</alias><role n="0" descr="thing extending" f="PPT"/><role n="1" descr="extent or thing extended"/><role n="2" descr="end point" f="GOL"/></roleset>
<roleset id="建.01" name="build (model-labelled)"><alias pos="v">建</alias><role n="0" descr="builder" f="PAG"/><role n="1" descr="thing built" f="PPT"/></roleset>
<roleset id="建成.01" name="finish building (model-labelled)"><alias pos="v">建成</alias><alias pos="n">建成</alias><role n="0" descr="builder" f="PAG"/><role n="1" descr="thing built" f="PPT"/></roleset>
<roleset id="建立.01" name="establish (model-labelled)"><alias pos="v">建立</alias><alias pos="n">建立</alias><role n="0" descr="founder" f="PAG"/><role n="1" descr="thing established" f="PPT"/><role n="2" descr="basis" f="LOC"/></roleset>
<roleset id="建议.01" name="suggest (model-labelled)"><alias pos="v">建议</alias><alias pos="n">建议</alias><role n="0" descr="suggester" f="PAG"/><role n="1" descr="suggestion" f="PPT"/><role n="2" descr="person advised" f="GOL"/></roleset>
<roleset id="建设.01" name="build (model-labelled)"><alias pos="v">建设</alias><alias pos="n">建设</alias><role n="0" descr="builder" f="PAG"/><role n="1" descr="thing built" f="PPT"/></roleset>
<roleset id="建造.01" name="build (model-labelled)"><alias pos="v">建造</alias><role n="0" descr="builder" f="PAG"/><role n="1" descr="thing built" f="PPT"/></roleset>
<roleset id="开.01" name="open, run, drive (model-labelled)"><alias pos="v">开</alias><role n="0" descr="operator" f="PAG"/><role n="1" descr="thing opened or run" f="PPT"/></roleset>
<roleset id="开.04" name="open, hold (model-labelled)"><alias pos="v">开</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="thing opened or held" f="PPT"/></roleset>
<roleset id="开.07" name="open, start (model-labelled)"><alias pos="v">开</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="thing opened" f="PPT"/></roleset>
<roleset id="开发.01" name="develop, open up (model-labelled)"><alias pos="v">开发</alias><alias pos="n">开发</alias><role n="0" descr="developer" f="PAG"/><role n="1" descr="thing developed" f="PPT"/></roleset>
<roleset id="开始.01" name="begin (model-labelled)"><alias pos="v">开始</alias><alias pos="n">开始</alias><role n="0" descr="beginner" f="PAG"/><role n="1" descr="action begun" f="PPT"/></roleset>
<roleset id="开始.02" name="begin, get under way (model-labelled)"><alias pos="v">开始</alias><role n="0" descr="what begins" f="PPT"/></roleset>
<roleset id="开学.01" name="start the school term (model-labelled)"><alias pos="v">开学</alias><role n="0" descr="school or students" f="PPT"/></roleset>
<roleset id="开展.01" name="carry out, launch (model-labelled)"><alias pos="v">开展</alias><alias pos="n">开展</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="开幕.01" name="open, of an event (model-labelled)"><alias pos="v">开幕</alias><role n="0" descr="event" f="PPT"/></roleset>
<roleset id="开放.01" name="open up (model-labelled)"><alias pos="v">开放</alias><alias pos="n">开放</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="thing opened" f="PPT"/><role n="2" descr="opened to whom" f="GOL"/></roleset>
<roleset id="开放.02" name="open up, permit (model-labelled)"><alias pos="v">开放</alias><role n="0" descr="permitter" f="PAG"/><role n="1" descr="one or thing permitted" f="PPT"/><role n="2" descr="action permitted" f="PRD"/></roleset>
<roleset id="开设.01" name="open, offer (model-labelled)"><alias pos="v">开设</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="thing opened" f="PPT"/></roleset>
<roleset id="开车.01" name="drive (model-labelled)"><alias pos="v">开车</alias><role n="0" descr="driver" f="PAG"/></roleset>
<roleset id="开通.01" name="open a route (model-labelled)"><alias pos="v">开通</alias><alias pos="n">开通</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="route or service" f="PPT"/></roleset>
<roleset id="弄.05" name="do, handle (model-labelled)"><alias pos="v">弄</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing handled" f="PPT"/></roleset>
<roleset id="引发.01" name="trigger (model-labelled)"><alias pos="v">引发</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="result" f="PPT"/></roleset>
<roleset id="引起.01" name="give rise to (model-labelled)"><alias pos="v">引起</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="result" f="PPT"/></roleset>
<roleset id="引进.01" name="bring in (model-labelled)"><alias pos="v">引进</alias><alias pos="n">引进</alias><role n="0" descr="importer" f="PAG"/><role n="1" descr="thing brought in" f="PPT"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="强.01" name="strong (model-labelled)"><alias pos="v">强</alias><role n="0" descr="strong thing" f="PPT"/></roleset>
<roleset id="强大.01" name="powerful (model-labelled)"><alias pos="v">强大</alias><role n="0" descr="powerful thing" f="PPT"/></roleset>
<roleset id="强烈.01" name="intense (model-labelled)"><alias pos="v">强烈</alias><role n="0" descr="intense thing" f="PPT"/></roleset>
<roleset id="强调.01" name="stress (model-labelled)"><alias pos="v">强调</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="point stressed" f="PPT"/></roleset>
<roleset id="当.02" name="act as (model-labelled)"><alias pos="v">当</alias><role n="0" descr="holder" f="PAG"/><role n="1" descr="role" f="PRD"/></roleset>
<roleset id="当选.01" name="be elected (model-labelled)"><alias pos="v">当选</alias><role n="0" descr="one elected" f="PPT"/><role n="1" descr="office" f="PRD"/></roleset>
<roleset id="形容.01" name="describe (model-labelled)"><alias pos="v">形容</alias><role n="0" descr="describer" f="PAG"/><role n="1" descr="thing or description" f="PPT"/></roleset>
<roleset id="形成.01" name="form (model-labelled)"><alias pos="v">形成</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="material or setting"/><role n="2" descr="thing formed" f="PPT"/></roleset>
<roleset id="影响.01" name="affect (model-labelled)"><alias pos="v">影响</alias><alias pos="n">影响</alias><role n="0" descr="influence" f="PAG"/><role n="1" descr="thing affected" f="PPT"/></roleset>
<roleset id="待.03" name="stay (model-labelled)"><alias pos="v">待</alias><role n="0" descr="stayer" f="PAG"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="得.01" name="get (model-labelled)"><alias pos="v">得</alias><role n="0" descr="getter" f="PAG"/><role n="1" descr="thing got" f="PPT"/></roleset>
<roleset id="得.02" name="must (model-labelled)"><alias pos="v">得</alias></roleset>
<roleset id="得到.01" name="get (model-labelled)"><alias pos="v">得到</alias><role n="0" descr="getter" f="PAG"/><role n="1" descr="thing got" f="PPT"/></roleset>
<roleset id="必要.01" name="necessary (model-labelled)"><alias pos="v">必要</alias><alias pos="n">必要</alias><role n="0" descr="necessary thing" f="PPT"/></roleset>
<roleset id="必须.01" name="must, be necessary (model-labelled)"><alias pos="v">必须</alias><role n="0" descr="what is necessary" f="PPT"/></roleset>
<roleset id="必须.02" name="must (model-labelled)"><alias pos="v">必须</alias></roleset>
<roleset id="忘.01" name="forget (model-labelled)"><alias pos="v">忘</alias><role n="0" descr="forgetter" f="PAG"/><role n="1" descr="thing forgotten" f="PPT"/></roleset>
<roleset id="忘记.01" name="forget (model-labelled)"><alias pos="v">忘记</alias><role n="0" descr="forgetter" f="PAG"/><role n="1" descr="thing forgotten" f="PPT"/></roleset>
<roleset id="忙.01" name="busy (model-labelled)"><alias pos="v">忙</alias><role n="0" descr="busy one" f="PAG"/><role n="1" descr="task" f="PPT"/></roleset>
<roleset id="快.01" name="fast (model-labelled)"><alias pos="v">快</alias><role n="0" descr="fast thing" f="PPT"/></roleset>
<roleset id="快乐.01" name="happy (model-labelled)"><alias pos="v">快乐</alias><role n="0" descr="happy one" f="PAG"/></roleset>
<roleset id="念书.01" name="study (model-labelled)"><alias pos="v">念书</alias><role n="0" descr="student" f="PAG"/></roleset>
<roleset id="忽视.01" name="neglect (model-labelled)"><alias pos="v">忽视</alias><role n="0" descr="neglecter" f="PAG"/><role n="1" descr="thing neglected" f="PPT"/></roleset>
<roleset id="怀疑.01" name="suspect, doubt (model-labelled)"><alias pos="v">怀疑</alias><alias pos="n">怀疑</alias><role n="0" descr="doubter" f="PAG"/><role n="1" descr="suspicion" f="PPT"/></roleset>
<roleset id="怎么样.01" name="be how (model-labelled)"><alias pos="v">怎么样</alias><role n="0" descr="thing asked about" f="PPT"/></roleset>
<roleset id="怎样.01" name="be how (model-labelled)"><alias pos="v">怎样</alias><role n="0" descr="thing asked about" f="PPT"/></roleset>
<roleset id="怕.01" name="fear (model-labelled)"><alias pos="v">怕</alias><role n="0" descr="fearer" f="PAG"/><role n="1" descr="thing feared" f="PPT"/></roleset>
<roleset id="思考.01" name="think over (model-labelled)"><alias pos="v">思考</alias><alias pos="n">思考</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="总结.01" name="sum up (model-labelled)"><alias pos="v">总结</alias><role n="0" descr="summarizer" f="PAG"/><role n="1" descr="thing summed up" f="PPT"/></roleset>
<roleset id="恢复.01" name="recover, resume (model-labelled)"><alias pos="v">恢复</alias><role n="0" descr="thing recovering" f="PPT"/></roleset>
<roleset id="恢复.02" name="restore (model-labelled)"><alias pos="v">恢复</alias><alias pos="n">恢复</alias><role n="0" descr="restorer or thing restored"/><role n="1" descr="thing restored" f="PPT"/><role n="2" descr="state regained" f="GOL"/></roleset>
<roleset id="恶化.01" name="worsen (model-labelled)"><alias pos="v">恶化</alias><role n="0" descr="thing worsening" f="PPT"/></roleset>
<roleset id="想.01" name="think (model-labelled)"><alias pos="v">想</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="thought" f="PPT"/></roleset>
<roleset id="想.02" name="want to (model-labelled)"><alias pos="v">想</alias><role n="0" descr="wanter" f="PAG"/><role n="1" descr="action wanted" f="PPT"/></roleset>
<roleset id="想.03" name="think of, miss (model-labelled)"><alias pos="v">想</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="thing thought of" f="PPT"/></roleset>
<roleset id="想到.01" name="think of (model-labelled)"><alias pos="v">想到</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="thought" f="PPT"/></roleset>
<roleset id="想想.01" name="think it over (model-labelled)"><alias pos="v">想想</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="thought" f="PPT"/></roleset>
<roleset id="想要.01" name="want (model-labelled)"><alias pos="v">想要</alias><role n="0" descr="wanter" f="PAG"/><role n="1" descr="thing wanted" f="PPT"/></roleset>
<roleset id="想象.01" name="imagine (model-labelled)"><alias pos="v">想象</alias><role n="0" descr="imaginer" f="PAG"/><role n="1" descr="thing imagined" f="PPT"/></roleset>
<roleset id="意味.01" name="mean, imply (model-labelled)"><alias pos="v">意味</alias><role n="0" descr="sign" f="PPT"/><role n="1" descr="meaning" f="PRD"/></roleset>
<roleset id="感到.01" name="feel (model-labelled)"><alias pos="v">感到</alias><role n="0" descr="feeler" f="PAG"/><role n="1" descr="feeling" f="PPT"/></roleset>
<roleset id="感受.01" name="feel (model-labelled)"><alias pos="v">感受</alias><alias pos="n">感受</alias><role n="0" descr="feeler" f="PAG"/><role n="1" descr="thing felt" f="PPT"/></roleset>
<roleset id="感染.01" name="infect, be infected (model-labelled)"><alias pos="v">感染</alias><alias pos="n">感染</alias><role n="0" descr="infection or one infected"/><role n="1" descr="one infected or infection"/></roleset>
<roleset id="感觉.01" name="feel (model-labelled)"><alias pos="v">感觉</alias><alias pos="n">感觉</alias><role n="0" descr="feeler" f="PAG"/><role n="1" descr="feeling" f="PPT"/></roleset>
<roleset id="感谢.01" name="thank (model-labelled)"><alias pos="v">感谢</alias><alias pos="n">感谢</alias><role n="0" descr="thanker" f="PAG"/><role n="1" descr="person or thing thanked" f="GOL"/></roleset>
<roleset id="感谢.02" name="thank someone for (model-labelled)"><alias pos="v">感谢</alias><role n="0" descr="thanker" f="PAG"/><role n="1" descr="person thanked" f="GOL"/><role n="2" descr="reason"/></roleset>
<roleset id="愿.01" name="be willing, wish (model-labelled)"><alias pos="v">愿</alias><role n="0" descr="willing one" f="PAG"/><role n="1" descr="action" f="PPT"/></roleset>
<roleset id="愿意.01" name="be willing (model-labelled)"><alias pos="v">愿意</alias><role n="0" descr="willing one" f="PAG"/><role n="1" descr="action" f="PPT"/></roleset>
<roleset id="懂.01" name="understand (model-labelled)"><alias pos="v">懂</alias><role n="0" descr="understander" f="PAG"/><role n="1" descr="thing understood" f="PPT"/></roleset>
<roleset id="成.01" name="become (model-labelled)"><alias pos="v">成</alias><role n="0" descr="thing changing" f="PPT"/><role n="1" descr="what it becomes" f="PRD"/></roleset>
<roleset id="成为.01" name="become (model-labelled)"><alias pos="v">成为</alias><role n="0" descr="thing changing" f="PPT"/><role n="1" descr="what it becomes" f="PRD"/></roleset>
<roleset id="成功.01" name="succeed (model-labelled)"><alias pos="v">成功</alias><alias pos="n">成功</alias><role n="0" descr="one that succeeds" f="PPT"/></roleset>
<roleset id="成立.01" name="found, be founded (model-labelled)"><alias pos="v">成立</alias><alias pos="n">成立</alias><role n="0" descr="founder" f="PAG"/><role n="1" descr="thing founded" f="PPT"/></roleset>
<roleset id="成长.01" name="grow (model-labelled)"><alias pos="v">成长</alias><alias pos="n">成长</alias><role n="0" descr="thing growing" f="PPT"/></roleset>
<roleset id="战胜.01" name="defeat (model-labelled)"><alias pos="v">战胜</alias><role n="0" descr="winner" f="PAG"/><role n="1" descr="one defeated" f="PPT"/></roleset>
<roleset id="戴.01" name="wear (model-labelled)"><alias pos="v">戴</alias><role n="0" descr="wearer" f="PAG"/><role n="1" descr="thing worn" f="PPT"/><role n="2" descr="where worn" f="LOC"/></roleset>
<roleset id="打.01" name="hit, make a call (model-labelled)"><alias pos="v">打</alias><role n="0" descr="hitter or caller" f="PAG"/><role n="1" descr="thing hit or call" f="PPT"/><role n="2" descr="person reached" f="GOL"/></roleset>
<roleset id="打.02" name="hit, fight (model-labelled)"><alias pos="v">打</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="thing acted on" f="PPT"/><role n="2" descr="result or action"/></roleset>
<roleset id="打.03" name="play, do (model-labelled)"><alias pos="v">打</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="game or activity" f="PPT"/></roleset>
<roleset id="打击.01" name="strike, crack down on (model-labelled)"><alias pos="v">打击</alias><alias pos="n">打击</alias><role n="0" descr="striker" f="PAG"/><role n="1" descr="target" f="PPT"/></roleset>
<roleset id="打工.01" name="work for wages (model-labelled)"><alias pos="v">打工</alias><role n="0" descr="worker" f="PAG"/></roleset>
<roleset id="打开.01" name="open (model-labelled)"><alias pos="v">打开</alias><role n="0" descr="opener" f="PAG"/><role n="1" descr="thing opened" f="PPT"/></roleset>
<roleset id="打死.01" name="kill (model-labelled)"><alias pos="v">打死</alias><role n="0" descr="killer" f="PAG"/><role n="1" descr="victim" f="PPT"/></roleset>
<roleset id="打破.01" name="break (model-labelled)"><alias pos="v">打破</alias><alias pos="n">打破</alias><role n="0" descr="breaker" f="PAG"/><role n="1" descr="thing broken" f="PPT"/></roleset>
<roleset id="打算.01" name="intend (model-labelled)"><alias pos="v">打算</alias><role n="0" descr="planner" f="PAG"/><role n="1" descr="planned action" f="PPT"/></roleset>
<roleset id="执政.01" name="govern (model-labelled)"><alias pos="v">执政</alias><alias pos="n">执政</alias><role n="0" descr="ruler" f="PAG"/></roleset>
<roleset id="执行.01" name="carry out (model-labelled)"><alias pos="v">执行</alias><alias pos="n">执行</alias><role n="0" descr="executor" f="PAG"/><role n="1" descr="task" f="PPT"/></roleset>
<roleset id="扩大.01" name="expand (model-labelled)"><alias pos="v">扩大</alias><alias pos="n">扩大</alias><role n="0" descr="expander" f="PAG"/><role n="1" descr="thing expanding" f="PPT"/><role n="3" descr="start point" f="DIR"/><role n="4" descr="end point" f="GOL"/></roleset>
<roleset id="扮演.01" name="play a role (model-labelled)"><alias pos="v">扮演</alias><role n="0" descr="player" f="PAG"/><role n="1" descr="role" f="PRD"/></roleset>
<roleset id="批准.01" name="approve (model-labelled)"><alias pos="v">批准</alias><alias pos="n">批准</alias><role n="0" descr="approver" f="PAG"/><role n="1" descr="thing approved" f="PPT"/></roleset>
<roleset id="批评.01" name="criticize (model-labelled)"><alias pos="v">批评</alias><alias pos="n">批评</alias><role n="0" descr="critic" f="PAG"/><role n="1" descr="one criticized" f="PPT"/></roleset>
<roleset id="批评.02" name="criticize for (model-labelled)"><alias pos="v">批评</alias><alias pos="n">批评</alias><role n="0" descr="critic" f="PAG"/><role n="1" descr="one criticized" f="PPT"/><role n="2" descr="fault"/></roleset>
<roleset id="找.01" name="look for (model-labelled)"><alias pos="v">找</alias><role n="0" descr="seeker" f="PAG"/><role n="1" descr="thing sought" f="PPT"/><role n="2" descr="purpose"/></roleset>
<roleset id="找出.01" name="find out (model-labelled)"><alias pos="v">找出</alias><role n="0" descr="finder" f="PAG"/><role n="1" descr="thing found" f="PPT"/></roleset>
<roleset id="找到.01" name="find (model-labelled)"><alias pos="v">找到</alias><role n="0" descr="finder" f="PAG"/><role n="1" descr="thing found" f="PPT"/></roleset>
<roleset id="承包.01" name="take on by contract (model-labelled)"><alias pos="v">承包</alias><alias pos="n">承包</alias><role n="0" descr="contractor" f="PAG"/><role n="1" descr="project" f="PPT"/></roleset>
<roleset id="承担.01" name="bear, undertake (model-labelled)"><alias pos="v">承担</alias><role n="0" descr="bearer" f="PAG"/><role n="1" descr="duty or cost" f="PPT"/></roleset>
<roleset id="承认.01" name="admit, recognize (model-labelled)"><alias pos="v">承认</alias><role n="0" descr="admitter" f="PAG"/><role n="1" descr="thing admitted" f="PPT"/></roleset>
<roleset id="承诺.01" name="promise (model-labelled)"><alias pos="v">承诺</alias><alias pos="n">承诺</alias><role n="0" descr="promiser" f="PAG"/><role n="1" descr="promise" f="PPT"/><role n="2" descr="promised to whom" f="GOL"/></roleset>
<roleset id="抓.01" name="catch, take charge of (model-labelled)"><alias pos="v">抓</alias><role n="0" descr="catcher" f="PAG"/><role n="1" descr="thing caught" f="PPT"/></roleset>
<roleset id="抓住.01" name="seize (model-labelled)"><alias pos="v">抓住</alias><role n="0" descr="seizer" f="PAG"/><role n="1" descr="thing seized" f="PPT"/></roleset>
<roleset id="投产.01" name="go into production (model-labelled)"><alias pos="v">投产</alias><alias pos="n">投产</alias><role n="1" descr="plant or project" f="PPT"/></roleset>
<roleset id="投入.01" name="put in, invest (model-labelled)"><alias pos="v">投入</alias><alias pos="n">投入</alias><role n="0" descr="investor" f="PAG"/><role n="1" descr="thing put in" f="PPT"/><role n="2" descr="undertaking" f="GOL"/></roleset>
<roleset id="投入.02" name="put into, go into (model-labelled)"><alias pos="v">投入</alias><role n="0" descr="one who commits it" f="PAG"/><role n="1" descr="thing committed" f="PPT"/><role n="2" descr="use or activity" f="GOL"/></roleset>
<roleset id="投票.01" name="vote (model-labelled)"><alias pos="v">投票</alias><role n="0" descr="voter" f="PAG"/><role n="1" descr="thing voted for" f="GOL"/></roleset>
<roleset id="投资.01" name="invest (model-labelled)"><alias pos="v">投资</alias><alias pos="n">投资</alias><role n="0" descr="investor" f="PAG"/><role n="1" descr="thing invested in" f="GOL"/><role n="2" descr="money invested" f="PPT"/></roleset>
<roleset id="抗议.01" name="protest (model-labelled)"><alias pos="v">抗议</alias><role n="0" descr="protester" f="PAG"/><role n="1" descr="thing protested against" f="PPT"/></roleset>
<roleset id="抢.01" name="snatch, rob (model-labelled)"><alias pos="v">抢</alias><role n="0" descr="snatcher" f="PAG"/><role n="1" descr="thing snatched" f="PPT"/></roleset>
<roleset id="报告.01" name="report (model-labelled)"><alias pos="v">报告</alias><alias pos="n">报告</alias><role n="0" descr="reporter" f="PAG"/><role n="1" descr="thing reported" f="PPT"/><role n="2" descr="hearer" f="GOL"/></roleset>
<roleset id="报导.01" name="report news (model-labelled)"><alias pos="v">报导</alias><alias pos="n">报导</alias><role n="0" descr="reporter" f="PAG"/><role n="1" descr="news" f="PPT"/></roleset>
<roleset id="报道.01" name="report news (model-labelled)"><alias pos="v">报道</alias><alias pos="n">报道</alias><role n="0" descr="reporter" f="PAG"/><role n="1" descr="news" f="PPT"/></roleset>
<roleset id="抵达.01" name="arrive at (model-labelled)"><alias pos="v">抵达</alias><role n="0" descr="arriver" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="担任.01" name="serve as (model-labelled)"><alias pos="v">担任</alias><role n="0" descr="holder" f="PAG"/><role n="1" descr="post" f="PRD"/></roleset>
<roleset id="担心.01" name="worry (model-labelled)"><alias pos="v">担心</alias><role n="0" descr="worrier" f="PAG"/><role n="1" descr="worry" f="PPT"/></roleset>
<roleset id="拉.01" name="pull (model-labelled)"><alias pos="v">拉</alias><role n="0" descr="puller" f="PAG"/><role n="1" descr="thing pulled" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="拍.01" name="shoot pictures, pat (model-labelled)"><alias pos="v">拍</alias><role n="0" descr="photographer or patter" f="PAG"/><role n="1" descr="subject or picture" f="PPT"/><role n="2" descr="picture or subject"/></roleset>
<roleset id="拍摄.01" name="film, photograph (model-labelled)"><alias pos="v">拍摄</alias><role n="0" descr="photographer" f="PAG"/><role n="1" descr="subject or film" f="PPT"/></roleset>
<roleset id="拒绝.01" name="refuse (model-labelled)"><alias pos="v">拒绝</alias><role n="0" descr="refuser" f="PAG"/><role n="1" descr="thing refused" f="PPT"/></roleset>
<roleset id="拓展.01" name="expand (model-labelled)"><alias pos="v">拓展</alias><alias pos="n">拓展</alias><role n="0" descr="expander" f="PAG"/><role n="1" descr="thing expanded" f="PPT"/></roleset>
<roleset id="招财.01" name="attract wealth (model-labelled)"><alias pos="v">招财</alias><alias pos="n">招财</alias><role n="0" descr="bringer of wealth" f="PAG"/></roleset>
<roleset id="拥有.01" name="own (model-labelled)"><alias pos="v">拥有</alias><role n="0" descr="owner" f="PAG"/><role n="1" descr="thing owned" f="PPT"/></roleset>
<roleset id="拿.01" name="take, hold (model-labelled)"><alias pos="v">拿</alias><role n="0" descr="taker" f="PAG"/><role n="1" descr="thing taken" f="PPT"/></roleset>
<roleset id="拿.02" name="take, get (model-labelled)"><alias pos="v">拿</alias><role n="0" descr="taker" f="PAG"/><role n="1" descr="thing taken" f="PPT"/></roleset>
<roleset id="拿.03" name="take, use (model-labelled)"><alias pos="v">拿</alias><role n="0" descr="taker" f="PAG"/><role n="1" descr="thing taken" f="PPT"/></roleset>
<roleset id="拿出.01" name="take out, come up with (model-labelled)"><alias pos="v">拿出</alias><role n="0" descr="taker" f="PAG"/><role n="1" descr="thing produced" f="PPT"/></roleset>
<roleset id="拿到.01" name="get (model-labelled)"><alias pos="v">拿到</alias><role n="0" descr="getter" f="PAG"/><role n="1" descr="thing got" f="PPT"/></roleset>
<roleset id="持.01" name="hold (model-labelled)"><alias pos="v">持</alias><role n="0" descr="holder" f="PAG"/><role n="1" descr="thing or view held" f="PPT"/></roleset>
<roleset id="持续.01" name="last, continue (model-labelled)"><alias pos="v">持续</alias><role n="0" descr="thing lasting" f="PPT"/><role n="1" descr="duration or activity"/></roleset>
<roleset id="指.01" name="refer to, point (model-labelled)"><alias pos="v">指</alias><role n="0" descr="pointer or speaker" f="PAG"/><role n="1" descr="term" f="PPT"/><role n="2" descr="thing meant" f="PRD"/></roleset>
<roleset id="指出.01" name="point out (model-labelled)"><alias pos="v">指出</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="point made" f="PPT"/></roleset>
<roleset id="指控.01" name="accuse (model-labelled)"><alias pos="v">指控</alias><role n="0" descr="accuser" f="PAG"/><role n="1" descr="accused" f="PPT"/><role n="2" descr="charge"/></roleset>
<roleset id="指责.02" name="blame for (model-labelled)"><alias pos="v">指责</alias><role n="0" descr="critic" f="PAG"/><role n="1" descr="one blamed" f="PPT"/><role n="2" descr="fault"/></roleset>
<roleset id="挑战.01" name="challenge (model-labelled)"><alias pos="v">挑战</alias><alias pos="n">挑战</alias><role n="0" descr="challenger" f="PAG"/><role n="1" descr="one challenged" f="PPT"/></roleset>
<roleset id="挣.01" name="earn (model-labelled)"><alias pos="v">挣</alias><role n="0" descr="earner" f="PAG"/><role n="1" descr="earnings" f="PPT"/></roleset>
<roleset id="换.01" name="change, exchange (model-labelled)"><alias pos="v">换</alias><role n="0" descr="changer" f="PAG"/><role n="1" descr="thing changed" f="PPT"/><role n="2" descr="replacement"/></roleset>
<roleset id="掌握.01" name="master, control (model-labelled)"><alias pos="v">掌握</alias><role n="0" descr="holder" f="PAG"/><role n="1" descr="thing mastered" f="PPT"/></roleset>
<roleset id="排除.01" name="rule out, remove (model-labelled)"><alias pos="v">排除</alias><role n="0" descr="excluder" f="PAG"/><role n="1" descr="thing excluded" f="PPT"/></roleset>
<roleset id="探索.01" name="explore (model-labelled)"><alias pos="v">探索</alias><alias pos="n">探索</alias><role n="0" descr="explorer" f="PAG"/><role n="1" descr="thing explored" f="PPT"/></roleset>
<roleset id="接.01" name="receive, pick up (model-labelled)"><alias pos="v">接</alias><role n="0" descr="receiver" f="PAG"/><role n="1" descr="one or thing received" f="PPT"/></roleset>
<roleset id="接到.01" name="receive (model-labelled)"><alias pos="v">接到</alias><role n="0" descr="receiver" f="PAG"/><role n="1" descr="thing received" f="PPT"/></roleset>
<roleset id="接受.01" name="accept (model-labelled)"><alias pos="v">接受</alias><alias pos="n">接受</alias><role n="0" descr="accepter" f="PAG"/><role n="1" descr="thing accepted" f="PPT"/></roleset>
<roleset id="接触.01" name="come into contact (model-labelled)"><alias pos="v">接触</alias><alias pos="n">接触</alias><role n="0" descr="parties in contact" f="PAG"/></roleset>
<roleset id="接近.01" name="approach, be close to (model-labelled)"><alias pos="v">接近</alias><role n="0" descr="thing approaching" f="PPT"/><role n="1" descr="thing approached" f="GOL"/></roleset>
<roleset id="控制.01" name="control (model-labelled)"><alias pos="v">控制</alias><alias pos="n">控制</alias><role n="0" descr="controller" f="PAG"/><role n="1" descr="thing controlled" f="PPT"/><role n="2" descr="limit"/></roleset>
<roleset id="推.01" name="push (model-labelled)"><alias pos="v">推</alias><role n="0" descr="pusher" f="PAG"/><role n="1" descr="thing pushed" f="PPT"/></roleset>
<roleset id="推出.01" name="launch, present (model-labelled)"><alias pos="v">推出</alias><role n="0" descr="launcher" f="PAG"/><role n="1" descr="thing launched" f="PPT"/><role n="2" descr="audience" f="GOL"/></roleset>
<roleset id="推动.01" name="push forward, impel (model-labelled)"><alias pos="v">推动</alias><alias pos="n">推动</alias><role n="0" descr="promoter" f="PAG"/><role n="1" descr="thing impelled" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="推动.02" name="promote (model-labelled)"><alias pos="v">推动</alias><role n="0" descr="promoter" f="PAG"/><role n="1" descr="thing promoted" f="PPT"/></roleset>
<roleset id="推翻.01" name="overthrow (model-labelled)"><alias pos="v">推翻</alias><role n="0" descr="overthrower" f="PAG"/><role n="1" descr="thing overthrown" f="PPT"/></roleset>
<roleset id="推行.01" name="carry out a policy (model-labelled)"><alias pos="v">推行</alias><alias pos="n">推行</alias><role n="0" descr="implementer" f="PAG"/><role n="1" descr="policy" f="PPT"/></roleset>
<roleset id="推进.01" name="advance (model-labelled)"><alias pos="v">推进</alias><alias pos="n">推进</alias><role n="0" descr="promoter" f="PAG"/><role n="1" descr="thing advanced" f="PPT"/><role n="2" descr="start point or direction"/><role n="3" descr="end point or direction"/></roleset>
<roleset id="推迟.01" name="postpone (model-labelled)"><alias pos="v">推迟</alias><role n="0" descr="postponer" f="PAG"/><role n="1" descr="thing postponed" f="PPT"/><role n="3" descr="new time" f="GOL"/></roleset>
<roleset id="提.01" name="mention, raise (model-labelled)"><alias pos="v">提</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="thing raised" f="PPT"/></roleset>
<roleset id="提供.01" name="provide (model-labelled)"><alias pos="v">提供</alias><role n="0" descr="provider" f="PAG"/><role n="1" descr="thing provided" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="提出.01" name="put forward (model-labelled)"><alias pos="v">提出</alias><role n="0" descr="proposer" f="PAG"/><role n="1" descr="thing put forward" f="PPT"/></roleset>
<roleset id="提到.01" name="mention (model-labelled)"><alias pos="v">提到</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="thing mentioned" f="PPT"/></roleset>
<roleset id="提升.01" name="raise (model-labelled)"><alias pos="v">提升</alias><alias pos="n">提升</alias><role n="0" descr="raiser" f="PAG"/><role n="1" descr="thing raised" f="PPT"/></roleset>
<roleset id="提名.01" name="nominate (model-labelled)"><alias pos="v">提名</alias><alias pos="n">提名</alias><role n="0" descr="nominator" f="PAG"/><role n="1" descr="nominee" f="PPT"/><role n="2" descr="post" f="PRD"/></roleset>
<roleset id="提醒.01" name="remind (model-labelled)"><alias pos="v">提醒</alias><role n="0" descr="reminder" f="PAG"/><role n="1" descr="person reminded" f="GOL"/><role n="2" descr="message" f="PPT"/></roleset>
<roleset id="提高.01" name="raise, improve (model-labelled)"><alias pos="v">提高</alias><alias pos="n">提高</alias><role n="0" descr="raiser" f="PAG"/><role n="1" descr="thing rising" f="PPT"/><role n="3" descr="amount or level"/><role n="4" descr="level or amount"/></roleset>
<roleset id="援助.01" name="aid (model-labelled)"><alias pos="v">援助</alias><alias pos="n">援助</alias><role n="0" descr="helper" f="PAG"/><role n="1" descr="one aided" f="GOL"/></roleset>
<roleset id="搞.01" name="do, engage in (model-labelled)"><alias pos="v">搞</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="摄.01" name="photograph (model-labelled)"><alias pos="v">摄</alias><role n="0" descr="photographer" f="PAG"/></roleset>
<roleset id="摆脱.01" name="break free of (model-labelled)"><alias pos="v">摆脱</alias><role n="0" descr="one breaking free" f="PAG"/><role n="1" descr="thing escaped" f="DIR"/></roleset>
<roleset id="撞击.01" name="crash into (model-labelled)"><alias pos="v">撞击</alias><alias pos="n">撞击</alias><role n="0" descr="thing striking" f="PAG"/><role n="1" descr="thing struck" f="PPT"/></roleset>
<roleset id="撤离.01" name="withdraw from (model-labelled)"><alias pos="v">撤离</alias><alias pos="n">撤离</alias><role n="0" descr="one withdrawing" f="PAG"/><role n="1" descr="place left" f="DIR"/><role n="2" descr="mover or destination"/></roleset>
<roleset id="播出.01" name="broadcast (model-labelled)"><alias pos="v">播出</alias><role n="0" descr="broadcaster" f="PAG"/><role n="1" descr="programme" f="PPT"/></roleset>
<roleset id="播报.01" name="read the news (model-labelled)"><alias pos="v">播报</alias><role n="0" descr="broadcaster" f="PAG"/><role n="1" descr="news" f="PPT"/></roleset>
<roleset id="播放.01" name="play, broadcast (model-labelled)"><alias pos="v">播放</alias><role n="0" descr="broadcaster" f="PAG"/><role n="1" descr="thing played" f="PPT"/><role n="2" descr="audience" f="GOL"/></roleset>
<roleset id="支付.01" name="pay (model-labelled)"><alias pos="v">支付</alias><alias pos="n">支付</alias><role n="0" descr="payer" f="PAG"/><role n="1" descr="payment" f="PPT"/><role n="2" descr="payee" f="GOL"/></roleset>
<roleset id="支持.01" name="support (model-labelled)"><alias pos="v">支持</alias><alias pos="n">支持</alias><role n="0" descr="supporter" f="PAG"/><role n="1" descr="thing supported" f="PPT"/></roleset>
<roleset id="收到.01" name="receive (model-labelled)"><alias pos="v">收到</alias><role n="0" descr="receiver" f="PAG"/><role n="1" descr="thing received" f="PPT"/></roleset>
<roleset id="收听.01" name="listen to (model-labelled)"><alias pos="v">收听</alias><role n="0" descr="listener" f="PAG"/><role n="1" descr="broadcast" f="PPT"/></roleset>
<roleset id="收看.01" name="watch (model-labelled)"><alias pos="v">收看</alias><role n="0" descr="viewer" f="PAG"/><role n="1" descr="programme" f="PPT"/></roleset>
<roleset id="收购.01" name="buy up (model-labelled)"><alias pos="v">收购</alias><alias pos="n">收购</alias><role n="0" descr="buyer" f="PAG"/><role n="1" descr="thing bought" f="PPT"/></roleset>
<roleset id="收集.01" name="collect (model-labelled)"><alias pos="v">收集</alias><alias pos="n">收集</alias><role n="0" descr="collector" f="PAG"/><role n="1" descr="thing collected" f="PPT"/></roleset>
<roleset id="改.01" name="change (model-labelled)"><alias pos="v">改</alias><role n="0" descr="changer" f="PAG"/><role n="1" descr="thing changed" f="PPT"/><role n="2" descr="end state" f="PRD"/></roleset>
<roleset id="改变.01" name="change (model-labelled)"><alias pos="v">改变</alias><alias pos="n">改变</alias><role n="0" descr="changer" f="PAG"/><role n="1" descr="thing changing" f="PPT"/></roleset>
<roleset id="改善.01" name="improve (model-labelled)"><alias pos="v">改善</alias><alias pos="n">改善</alias><role n="0" descr="improver" f="PAG"/><role n="1" descr="thing improving" f="PPT"/></roleset>
<roleset id="改进.01" name="improve (model-labelled)"><alias pos="v">改进</alias><alias pos="n">改进</alias><role n="0" descr="improver" f="PAG"/><role n="1" descr="thing improved" f="PPT"/></roleset>
<roleset id="改造.01" name="transform (model-labelled)"><alias pos="v">改造</alias><alias pos="n">改造</alias><role n="0" descr="transformer" f="PAG"/><role n="1" descr="thing transformed" f="PPT"/></roleset>
<roleset id="改革.01" name="reform (model-labelled)"><alias pos="v">改革</alias><alias pos="n">改革</alias><role n="0" descr="reformer" f="PAG"/><role n="1" descr="thing reformed" f="PPT"/></roleset>
<roleset id="攻击.01" name="attack (model-labelled)"><alias pos="v">攻击</alias><alias pos="n">攻击</alias><role n="0" descr="attacker" f="PAG"/><role n="1" descr="target" f="PPT"/><role n="2" descr="means or grounds"/></roleset>
<roleset id="放.01" name="put (model-labelled)"><alias pos="v">放</alias><role n="0" descr="putter" f="PAG"/><role n="1" descr="thing put" f="PPT"/><role n="2" descr="place" f="LOC"/></roleset>
<roleset id="放假.01" name="have a holiday (model-labelled)"><alias pos="v">放假</alias><role n="0" descr="one on holiday" f="PPT"/></roleset>
<roleset id="放在.01" name="put in or on (model-labelled)"><alias pos="v">放在</alias><role n="0" descr="putter" f="PAG"/><role n="1" descr="thing put" f="PPT"/><role n="2" descr="place" f="LOC"/></roleset>
<roleset id="放弃.01" name="give up (model-labelled)"><alias pos="v">放弃</alias><role n="0" descr="one giving up" f="PAG"/><role n="1" descr="thing given up" f="PPT"/></roleset>
<roleset id="放心.01" name="feel at ease (model-labelled)"><alias pos="v">放心</alias><role n="0" descr="one at ease" f="PAG"/></roleset>
<roleset id="救.01" name="save (model-labelled)"><alias pos="v">救</alias><role n="0" descr="rescuer" f="PAG"/><role n="1" descr="one saved" f="PPT"/></roleset>
<roleset id="教.01" name="teach (model-labelled)"><alias pos="v">教</alias><role n="0" descr="teacher" f="PAG"/><role n="1" descr="learner" f="GOL"/><role n="2" descr="subject" f="PPT"/></roleset>
<roleset id="教学.01" name="teach (model-labelled)"><alias pos="v">教学</alias><alias pos="n">教学</alias><role n="0" descr="teacher" f="PAG"/><role n="1" descr="subject" f="PPT"/></roleset>
<roleset id="教育.01" name="educate (model-labelled)"><alias pos="v">教育</alias><alias pos="n">教育</alias><role n="0" descr="educator" f="PAG"/><role n="1" descr="learner" f="PPT"/></roleset>
<roleset id="敦促.01" name="urge (model-labelled)"><alias pos="v">敦促</alias><role n="0" descr="urger" f="PAG"/><role n="1" descr="one urged" f="PPT"/><role n="2" descr="action urged" f="PRD"/></roleset>
<roleset id="新.01" name="new (model-labelled)"><alias pos="v">新</alias><role n="0" descr="new thing" f="PPT"/></roleset>
<roleset id="方便.03" name="convenient (model-labelled)"><alias pos="v">方便</alias><role n="0" descr="convenient thing" f="PPT"/></roleset>
<roleset id="旅游.01" name="travel (model-labelled)"><alias pos="v">旅游</alias><alias pos="n">旅游</alias><role n="0" descr="traveller" f="PAG"/></roleset>
<roleset id="无.01" name="lack, be without (model-labelled)"><alias pos="v">无</alias><role n="0" descr="one who lacks"/><role n="1" descr="thing lacked" f="PPT"/></roleset>
<roleset id="无所谓.01" name="not matter, not mind (model-labelled)"><alias pos="v">无所谓</alias><role n="1" descr="matter or person" f="PPT"/></roleset>
<roleset id="早.01" name="early (model-labelled)"><alias pos="v">早</alias><role n="0" descr="early thing" f="PPT"/></roleset>
<roleset id="明显.01" name="obvious (model-labelled)"><alias pos="v">明显</alias><role n="0" descr="obvious thing" f="PPT"/></roleset>
<roleset id="明白.01" name="understand (model-labelled)"><alias pos="v">明白</alias><role n="0" descr="understander" f="PAG"/><role n="1" descr="thing understood" f="PPT"/></roleset>
<roleset id="明确.01" name="clear, make clear (model-labelled)"><alias pos="v">明确</alias><role n="0" descr="clarifier" f="PAG"/><role n="1" descr="clear thing" f="PPT"/></roleset>
<roleset id="是.01" name="be (model-labelled)"><alias pos="v">是</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it is" f="PRD"/></roleset>
<roleset id="是.02" name="be, in a looser link (model-labelled)"><alias pos="v">是</alias><role n="0" descr="topic" f="PPT"/><role n="1" descr="what is said" f="PRD"/></roleset>
<roleset id="是.03" name="be so, be the case (model-labelled)"><alias pos="v">是</alias><role n="0" descr="what is so" f="PPT"/></roleset>
<roleset id="是.04" name="emphatic be (model-labelled)"><alias pos="v">是</alias></roleset>
<roleset id="显得.01" name="appear, seem (model-labelled)"><alias pos="v">显得</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="appearance" f="PRD"/></roleset>
<roleset id="显示.01" name="show (model-labelled)"><alias pos="v">显示</alias><role n="0" descr="evidence" f="PAG"/><role n="1" descr="thing shown" f="PPT"/></roleset>
<roleset id="晓得.01" name="know (model-labelled)"><alias pos="v">晓得</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="晚.01" name="late (model-labelled)"><alias pos="v">晚</alias><role n="0" descr="late thing" f="PPT"/></roleset>
<roleset id="暴露.01" name="expose (model-labelled)"><alias pos="v">暴露</alias><role n="0" descr="exposer" f="PAG"/><role n="1" descr="thing exposed" f="PPT"/><role n="2" descr="exposed to what" f="GOL"/></roleset>
<roleset id="有.01" name="have (model-labelled)"><alias pos="v">有</alias><role n="0" descr="owner" f="PAG"/><role n="1" descr="thing had" f="PPT"/></roleset>
<roleset id="有.02" name="amount to (model-labelled)"><alias pos="v">有</alias><role n="0" descr="thing measured" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="有.03" name="there is, a place has (model-labelled)"><alias pos="v">有</alias><role n="0" descr="place" f="LOC"/><role n="1" descr="thing present" f="PPT"/></roleset>
<roleset id="有.04" name="have, as an auxiliary (model-labelled)"><alias pos="v">有</alias></roleset>
<roleset id="有.05" name="there is someone or something that (model-labelled)"><alias pos="v">有</alias><role n="0" descr="setting" f="LOC"/><role n="1" descr="what there is" f="PPT"/></roleset>
<roleset id="有.07" name="there is, have (model-labelled)"><alias pos="v">有</alias><role n="0" descr="holder or setting"/><role n="1" descr="what there is" f="PPT"/></roleset>
<roleset id="有.08" name="have, show (model-labelled)"><alias pos="v">有</alias><role n="0" descr="holder"/><role n="1" descr="thing had" f="PPT"/></roleset>
<roleset id="有关.01" name="be related (model-labelled)"><alias pos="v">有关</alias><role n="0" descr="related thing" f="PPT"/><role n="1" descr="related to what"/></roleset>
<roleset id="有利.01" name="favourable (model-labelled)"><alias pos="v">有利</alias><role n="0" descr="favourable thing" f="PPT"/><role n="1" descr="beneficiary" f="GOL"/></roleset>
<roleset id="有利于.01" name="benefit (model-labelled)"><alias pos="v">有利于</alias><role n="0" descr="helpful thing" f="PPT"/><role n="1" descr="thing benefited" f="GOL"/></roleset>
<roleset id="有助于.01" name="help toward (model-labelled)"><alias pos="v">有助于</alias><role n="0" descr="helpful thing" f="PPT"/><role n="1" descr="thing helped" f="GOL"/></roleset>
<roleset id="有意.01" name="intend (model-labelled)"><alias pos="v">有意</alias><role n="0" descr="intender" f="PAG"/><role n="1" descr="intended action" f="PPT"/></roleset>
<roleset id="有所.01" name="show some (model-labelled)"><alias pos="v">有所</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="change or action" f="PRD"/></roleset>
<roleset id="有效.01" name="effective (model-labelled)"><alias pos="v">有效</alias><role n="0" descr="effective thing" f="PPT"/></roleset>
<roleset id="有趣.01" name="interesting (model-labelled)"><alias pos="v">有趣</alias><role n="0" descr="interesting thing" f="PPT"/></roleset>
<roleset id="有限.01" name="limited (model-labelled)"><alias pos="v">有限</alias><role n="0" descr="limited thing" f="PPT"/></roleset>
<roleset id="服务.01" name="serve (model-labelled)"><alias pos="v">服务</alias><alias pos="n">服务</alias><role n="0" descr="server" f="PAG"/><role n="1" descr="one served" f="GOL"/></roleset>
<roleset id="期待.01" name="look forward to (model-labelled)"><alias pos="v">期待</alias><alias pos="n">期待</alias><role n="0" descr="hoper" f="PAG"/><role n="1" descr="thing hoped for" f="PPT"/></roleset>
<roleset id="来.01" name="come (model-labelled)"><alias pos="v">来</alias><role n="0" descr="comer" f="PAG"/><role n="1" descr="destination" f="GOL"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="来.04" name="come to do (model-labelled)"><alias pos="v">来</alias><role n="0" descr="comer" f="PAG"/><role n="1" descr="action"/></roleset>
<roleset id="来.05" name="come and do, set about (model-labelled)"><alias pos="v">来</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="action"/></roleset>
<roleset id="来.06" name="come, in other uses (model-labelled)"><alias pos="v">来</alias><role n="0" descr="what comes" f="PPT"/></roleset>
<roleset id="来到.01" name="come to (model-labelled)"><alias pos="v">来到</alias><role n="0" descr="comer" f="PAG"/><role n="1" descr="destination" f="GOL"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="来自.01" name="come from (model-labelled)"><alias pos="v">来自</alias><role n="0" descr="thing coming" f="PPT"/><role n="1" descr="source" f="DIR"/></roleset>
<roleset id="构成.01" name="constitute (model-labelled)"><alias pos="v">构成</alias><role n="0" descr="parts or cause" f="PPT"/><role n="1" descr="thing constituted" f="PRD"/></roleset>
<roleset id="查.01" name="check, look up (model-labelled)"><alias pos="v">查</alias><role n="0" descr="checker" f="PAG"/><role n="1" descr="thing checked" f="PPT"/></roleset>
<roleset id="查获.01" name="track down and seize (model-labelled)"><alias pos="v">查获</alias><role n="0" descr="investigator" f="PAG"/><role n="1" descr="thing seized" f="PPT"/></roleset>
<roleset id="标志.01" name="mark, signal (model-labelled)"><alias pos="v">标志</alias><alias pos="n">标志</alias><role n="0" descr="sign" f="PPT"/><role n="1" descr="thing marked" f="PRD"/></roleset>
<roleset id="检查.01" name="inspect (model-labelled)"><alias pos="v">检查</alias><alias pos="n">检查</alias><role n="0" descr="inspector" f="PAG"/><role n="1" descr="thing inspected" f="PPT"/><role n="2" descr="one examined or aim"/></roleset>
<roleset id="欢迎.01" name="welcome (model-labelled)"><alias pos="v">欢迎</alias><alias pos="n">欢迎</alias><role n="0" descr="welcomer" f="PAG"/><role n="1" descr="one welcomed" f="PPT"/><role n="2" descr="action invited" f="PRD"/></roleset>
<roleset id="欣赏.01" name="admire, enjoy (model-labelled)"><alias pos="v">欣赏</alias><role n="0" descr="admirer" f="PAG"/><role n="1" descr="thing admired" f="PPT"/></roleset>
<roleset id="正常.01" name="normal (model-labelled)"><alias pos="v">正常</alias><role n="0" descr="normal thing" f="PPT"/></roleset>
<roleset id="正确.01" name="correct (model-labelled)"><alias pos="v">正确</alias><role n="0" descr="correct thing" f="PPT"/></roleset>
<roleset id="死.01" name="die (model-labelled)"><alias pos="v">死</alias><alias pos="n">死</alias><role n="0" descr="one who dies" f="PPT"/></roleset>
<roleset id="死亡.01" name="die (model-labelled)"><alias pos="v">死亡</alias><alias pos="n">死亡</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="one who dies" f="PPT"/></roleset>
<roleset id="比.01" name="compare (model-labelled)"><alias pos="v">比</alias><role n="0" descr="comparer or thing compared"/><role n="1" descr="thing compared" f="PPT"/><role n="2" descr="point of comparison"/></roleset>
<roleset id="比赛.01" name="compete (model-labelled)"><alias pos="v">比赛</alias><alias pos="n">比赛</alias><role n="0" descr="competitors" f="PAG"/></roleset>
<roleset id="毕业.01" name="graduate (model-labelled)"><alias pos="v">毕业</alias><role n="0" descr="graduate" f="PAG"/><role n="1" descr="school" f="DIR"/></roleset>
<roleset id="求.01" name="seek, beg (model-labelled)"><alias pos="v">求</alias><role n="0" descr="seeker" f="PAG"/><role n="1" descr="thing sought" f="PPT"/></roleset>
<roleset id="污染.01" name="pollute (model-labelled)"><alias pos="v">污染</alias><alias pos="n">污染</alias><role n="0" descr="polluter" f="PAG"/><role n="1" descr="thing polluted" f="PPT"/></roleset>
<roleset id="沟通.01" name="communicate (model-labelled)"><alias pos="v">沟通</alias><alias pos="n">沟通</alias><role n="0" descr="parties" f="PAG"/><role n="1" descr="party or thing linked"/><role n="2" descr="topic" f="PPT"/></roleset>
<roleset id="没.01" name="there is no (model-labelled)"><alias pos="v">没</alias><role n="0" descr="thing absent" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="没.02" name="not have (model-labelled)"><alias pos="v">没</alias><role n="0" descr="one who lacks" f="PAG"/><role n="1" descr="thing lacked" f="PPT"/></roleset>
<roleset id="没事.01" name="be all right (model-labelled)"><alias pos="v">没事</alias><role n="0" descr="one all right" f="PPT"/></roleset>
<roleset id="没关系.01" name="not matter (model-labelled)"><alias pos="v">没关系</alias></roleset>
<roleset id="没有.01" name="there is no (model-labelled)"><alias pos="v">没有</alias><role n="0" descr="thing absent" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="没有.02" name="not have (model-labelled)"><alias pos="v">没有</alias><role n="0" descr="one who lacks" f="PAG"/><role n="1" descr="thing lacked" f="PPT"/></roleset>
<roleset id="没有.03" name="no, not so (model-labelled)"><alias pos="v">没有</alias><role n="0" descr="what is denied" f="PPT"/></roleset>
<roleset id="注意.01" name="pay attention to (model-labelled)"><alias pos="v">注意</alias><alias pos="n">注意</alias><role n="0" descr="attender" f="PAG"/><role n="1" descr="thing attended to" f="PPT"/></roleset>
<roleset id="注意.02" name="notice (model-labelled)"><alias pos="v">注意</alias><role n="0" descr="noticer" f="PAG"/><role n="1" descr="thing noticed" f="PPT"/></roleset>
<roleset id="洗.01" name="wash (model-labelled)"><alias pos="v">洗</alias><role n="0" descr="washer" f="PAG"/><role n="1" descr="thing washed" f="PPT"/></roleset>
<roleset id="活.01" name="live (model-labelled)"><alias pos="v">活</alias><role n="0" descr="one living" f="PAG"/><role n="1" descr="place or duration"/></roleset>
<roleset id="活动.01" name="be active (model-labelled)"><alias pos="v">活动</alias><alias pos="n">活动</alias><role n="0" descr="active one" f="PAG"/></roleset>
<roleset id="活跃.01" name="lively, enliven (model-labelled)"><alias pos="v">活跃</alias><role n="0" descr="enlivener" f="PAG"/><role n="1" descr="lively thing" f="PPT"/></roleset>
<roleset id="流行.01" name="be popular, spread (model-labelled)"><alias pos="v">流行</alias><alias pos="n">流行</alias><role n="0" descr="popular thing" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="消失.01" name="disappear (model-labelled)"><alias pos="v">消失</alias><role n="0" descr="thing disappearing" f="PPT"/></roleset>
<roleset id="消费.01" name="consume (model-labelled)"><alias pos="v">消费</alias><alias pos="n">消费</alias><role n="0" descr="consumer" f="PAG"/><role n="1" descr="thing consumed" f="PPT"/></roleset>
<roleset id="消除.01" name="eliminate (model-labelled)"><alias pos="v">消除</alias><role n="0" descr="eliminator" f="PAG"/><role n="1" descr="thing eliminated" f="PPT"/></roleset>
<roleset id="涉及.01" name="involve (model-labelled)"><alias pos="v">涉及</alias><role n="0" descr="matter"/><role n="1" descr="thing involved" f="PPT"/></roleset>
<roleset id="涉嫌.01" name="be suspected of (model-labelled)"><alias pos="v">涉嫌</alias><role n="0" descr="suspect" f="PPT"/><role n="1" descr="offence"/></roleset>
<roleset id="涨.01" name="rise (model-labelled)"><alias pos="v">涨</alias><role n="0" descr="thing rising" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="深.01" name="deep (model-labelled)"><alias pos="v">深</alias><role n="0" descr="deep thing" f="PPT"/></roleset>
<roleset id="深入.01" name="thorough, go deep (model-labelled)"><alias pos="v">深入</alias><alias pos="n">深入</alias><role n="0" descr="thing going deep" f="PPT"/></roleset>
<roleset id="清楚.01" name="clear (model-labelled)"><alias pos="v">清楚</alias><role n="0" descr="clear thing" f="PPT"/></roleset>
<roleset id="清楚.02" name="know well (model-labelled)"><alias pos="v">清楚</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="满意.01" name="satisfied (model-labelled)"><alias pos="v">满意</alias><alias pos="n">满意</alias><role n="0" descr="satisfied one" f="PAG"/><role n="1" descr="source of satisfaction" f="PPT"/></roleset>
<roleset id="满足.01" name="satisfy (model-labelled)"><alias pos="v">满足</alias><role n="0" descr="satisfier" f="PAG"/><role n="1" descr="means or satisfied one"/><role n="2" descr="need satisfied" f="PPT"/></roleset>
<roleset id="漂亮.01" name="pretty (model-labelled)"><alias pos="v">漂亮</alias><role n="0" descr="pretty thing" f="PPT"/></roleset>
<roleset id="演出.01" name="perform (model-labelled)"><alias pos="v">演出</alias><alias pos="n">演出</alias><role n="0" descr="performer" f="PAG"/><role n="1" descr="show" f="PPT"/></roleset>
<roleset id="激烈.01" name="fierce (model-labelled)"><alias pos="v">激烈</alias><role n="0" descr="fierce thing" f="PPT"/></roleset>
<roleset id="炸.01" name="blow up, bomb (model-labelled)"><alias pos="v">炸</alias><role n="0" descr="bomber" f="PAG"/><role n="1" descr="target" f="PPT"/></roleset>
<roleset id="烧.01" name="burn, cook (model-labelled)"><alias pos="v">烧</alias><role n="0" descr="burner" f="PAG"/><role n="1" descr="thing burnt" f="PPT"/><role n="2" descr="place or means"/></roleset>
<roleset id="热.01" name="hot (model-labelled)"><alias pos="v">热</alias><role n="0" descr="hot thing" f="PPT"/><role n="1" descr="thing heated" f="PPT"/></roleset>
<roleset id="热闹.01" name="lively (model-labelled)"><alias pos="v">热闹</alias><role n="0" descr="lively place or event" f="PPT"/></roleset>
<roleset id="照顾.01" name="look after (model-labelled)"><alias pos="v">照顾</alias><role n="0" descr="carer" f="PAG"/><role n="1" descr="one cared for" f="PPT"/></roleset>
<roleset id="熟悉.01" name="know well (model-labelled)"><alias pos="v">熟悉</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="爆发.01" name="break out (model-labelled)"><alias pos="v">爆发</alias><role n="0" descr="place" f="LOC"/><role n="1" descr="thing breaking out" f="PPT"/></roleset>
<roleset id="爆炸.01" name="explode (model-labelled)"><alias pos="v">爆炸</alias><alias pos="n">爆炸</alias><role n="0" descr="thing exploding" f="PPT"/></roleset>
<roleset id="爱.01" name="love (model-labelled)"><alias pos="v">爱</alias><role n="0" descr="lover" f="PAG"/><role n="1" descr="thing loved" f="PPT"/></roleset>
<roleset id="特殊.01" name="special (model-labelled)"><alias pos="v">特殊</alias><role n="0" descr="special thing" f="PPT"/></roleset>
<roleset id="牺牲.01" name="sacrifice (model-labelled)"><alias pos="v">牺牲</alias><alias pos="n">牺牲</alias><role n="0" descr="sacrificer" f="PAG"/><role n="1" descr="thing sacrificed" f="PPT"/></roleset>
<roleset id="犯下.01" name="commit (model-labelled)"><alias pos="v">犯下</alias><role n="0" descr="offender" f="PAG"/><role n="1" descr="offence" f="PPT"/></roleset>
<roleset id="独立.01" name="independent (model-labelled)"><alias pos="v">独立</alias><alias pos="n">独立</alias><role n="0" descr="independent one" f="PPT"/></roleset>
<roleset id="玩.01" name="play (model-labelled)"><alias pos="v">玩</alias><role n="0" descr="player" f="PAG"/><role n="1" descr="game or toy" f="PPT"/></roleset>
<roleset id="现代化.01" name="modernize (model-labelled)"><alias pos="v">现代化</alias><alias pos="n">现代化</alias><role n="1" descr="thing modernized" f="PPT"/></roleset>
<roleset id="理解.01" name="understand (model-labelled)"><alias pos="v">理解</alias><alias pos="n">理解</alias><role n="0" descr="understander" f="PAG"/><role n="1" descr="thing understood" f="PPT"/></roleset>
<roleset id="生.01" name="give birth, produce (model-labelled)"><alias pos="v">生</alias><role n="0" descr="parent or source" f="PAG"/><role n="1" descr="offspring" f="PPT"/></roleset>
<roleset id="生产.01" name="produce (model-labelled)"><alias pos="v">生产</alias><alias pos="n">生产</alias><role n="0" descr="producer" f="PAG"/><role n="1" descr="product" f="PPT"/></roleset>
<roleset id="生存.01" name="survive (model-labelled)"><alias pos="v">生存</alias><alias pos="n">生存</alias><role n="0" descr="survivor" f="PPT"/></roleset>
<roleset id="生活.01" name="live (model-labelled)"><alias pos="v">生活</alias><alias pos="n">生活</alias><role n="0" descr="one living" f="PAG"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="用.01" name="use (model-labelled)"><alias pos="v">用</alias><alias pos="n">用</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing used" f="PPT"/><role n="2" descr="purpose" f="GOL"/></roleset>
<roleset id="用于.01" name="use for (model-labelled)"><alias pos="v">用于</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing used" f="PPT"/><role n="2" descr="purpose" f="GOL"/></roleset>
<roleset id="申请.01" name="apply for (model-labelled)"><alias pos="v">申请</alias><alias pos="n">申请</alias><role n="0" descr="applicant" f="PAG"/><role n="1" descr="thing applied for" f="PPT"/><role n="2" descr="authority applied to" f="GOL"/></roleset>
<roleset id="留.01" name="stay, leave behind (model-labelled)"><alias pos="v">留</alias><role n="0" descr="stayer or leaver" f="PAG"/><role n="1" descr="place or thing left"/></roleset>
<roleset id="留下.01" name="leave behind (model-labelled)"><alias pos="v">留下</alias><role n="0" descr="leaver" f="PAG"/><role n="1" descr="thing left" f="PPT"/><role n="2" descr="recipient" f="GOL"/><role n="3" descr="place" f="LOC"/></roleset>
<roleset id="登记.01" name="register (model-labelled)"><alias pos="v">登记</alias><alias pos="n">登记</alias><role n="0" descr="registrant or registrar" f="PAG"/><role n="1" descr="thing registered" f="PPT"/><role n="3" descr="registered as what" f="PRD"/></roleset>
<roleset id="监督.01" name="supervise (model-labelled)"><alias pos="v">监督</alias><alias pos="n">监督</alias><role n="0" descr="supervisor" f="PAG"/><role n="1" descr="thing supervised" f="PPT"/></roleset>
<roleset id="相信.01" name="believe (model-labelled)"><alias pos="v">相信</alias><role n="0" descr="believer" f="PAG"/><role n="1" descr="thing believed" f="PPT"/></roleset>
<roleset id="相关.01" name="related (model-labelled)"><alias pos="v">相关</alias><role n="0" descr="things related" f="PPT"/></roleset>
<roleset id="相同.01" name="identical (model-labelled)"><alias pos="v">相同</alias><role n="0" descr="things alike" f="PPT"/></roleset>
<roleset id="相当于.01" name="be equal to (model-labelled)"><alias pos="v">相当于</alias><role n="0" descr="thing compared" f="PPT"/><role n="1" descr="equivalent" f="PRD"/></roleset>
<roleset id="相比.01" name="compare (model-labelled)"><alias pos="v">相比</alias><role n="0" descr="things compared" f="PPT"/></roleset>
<roleset id="看.01" name="see, consider (model-labelled)"><alias pos="v">看</alias><role n="0" descr="viewer" f="PAG"/><role n="1" descr="thing considered" f="PPT"/></roleset>
<roleset id="看.02" name="look at, watch, read (model-labelled)"><alias pos="v">看</alias><role n="0" descr="viewer" f="PAG"/><role n="1" descr="thing viewed" f="PPT"/></roleset>
<roleset id="看到.01" name="see (model-labelled)"><alias pos="v">看到</alias><role n="0" descr="seer" f="PAG"/><role n="1" descr="thing seen" f="PPT"/></roleset>
<roleset id="看好.01" name="be optimistic about (model-labelled)"><alias pos="v">看好</alias><role n="0" descr="optimist" f="PAG"/><role n="1" descr="thing favoured" f="PPT"/></roleset>
<roleset id="看待.01" name="regard (model-labelled)"><alias pos="v">看待</alias><role n="0" descr="regarder" f="PAG"/><role n="1" descr="thing regarded" f="PPT"/><role n="2" descr="way of regarding"/></roleset>
<roleset id="看来.01" name="seem, in someone's view (model-labelled)"><alias pos="v">看来</alias><role n="0" descr="holder of the view" f="PAG"/><role n="1" descr="view or basis" f="PPT"/></roleset>
<roleset id="看看.01" name="take a look (model-labelled)"><alias pos="v">看看</alias><role n="0" descr="viewer" f="PAG"/><role n="1" descr="thing viewed" f="PPT"/></roleset>
<roleset id="看见.01" name="see (model-labelled)"><alias pos="v">看见</alias><role n="0" descr="seer" f="PAG"/><role n="1" descr="thing seen" f="PPT"/></roleset>
<roleset id="真的.01" name="true (model-labelled)"><alias pos="v">真的</alias><role n="0" descr="true thing" f="PPT"/></roleset>
<roleset id="睡.01" name="sleep (model-labelled)"><alias pos="v">睡</alias><role n="0" descr="sleeper" f="PAG"/><role n="1" descr="place or sleep"/></roleset>
<roleset id="知.01" name="know (model-labelled)"><alias pos="v">知</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="知道.01" name="know (model-labelled)"><alias pos="v">知道</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="thing known" f="PPT"/></roleset>
<roleset id="研发.01" name="research and develop (model-labelled)"><alias pos="v">研发</alias><alias pos="n">研发</alias><role n="0" descr="developer" f="PAG"/><role n="1" descr="product" f="PPT"/></roleset>
<roleset id="研究.01" name="research (model-labelled)"><alias pos="v">研究</alias><alias pos="n">研究</alias><role n="0" descr="researcher" f="PAG"/><role n="1" descr="subject" f="PPT"/></roleset>
<roleset id="破坏.01" name="damage (model-labelled)"><alias pos="v">破坏</alias><alias pos="n">破坏</alias><role n="0" descr="destroyer" f="PAG"/><role n="1" descr="thing damaged" f="PPT"/></roleset>
<roleset id="确保.01" name="ensure (model-labelled)"><alias pos="v">确保</alias><role n="0" descr="ensurer" f="PAG"/><role n="1" descr="thing ensured" f="PPT"/></roleset>
<roleset id="确定.01" name="determine, confirm (model-labelled)"><alias pos="v">确定</alias><role n="0" descr="determiner" f="PAG"/><role n="1" descr="thing determined" f="PPT"/></roleset>
<roleset id="确认.01" name="confirm (model-labelled)"><alias pos="v">确认</alias><alias pos="n">确认</alias><role n="0" descr="confirmer" f="PAG"/><role n="1" descr="thing confirmed" f="PPT"/></roleset>
<roleset id="禁止.01" name="forbid (model-labelled)"><alias pos="v">禁止</alias><role n="0" descr="forbidder" f="PAG"/><role n="1" descr="thing forbidden" f="PPT"/></roleset>
<roleset id="离婚.01" name="divorce (model-labelled)"><alias pos="v">离婚</alias><alias pos="n">离婚</alias><role n="0" descr="spouses" f="PAG"/></roleset>
<roleset id="离开.01" name="leave (model-labelled)"><alias pos="v">离开</alias><role n="0" descr="leaver" f="PAG"/><role n="1" descr="place or person left" f="DIR"/></roleset>
<roleset id="积极.01" name="active, positive (model-labelled)"><alias pos="v">积极</alias><role n="0" descr="thing described" f="PPT"/></roleset>
<roleset id="称.01" name="call, name (model-labelled)"><alias pos="v">称</alias><role n="0" descr="namer" f="PAG"/><role n="1" descr="thing named" f="PPT"/><role n="2" descr="name or description" f="PRD"/></roleset>
<roleset id="称.02" name="say, state (model-labelled)"><alias pos="v">称</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="statement" f="PPT"/></roleset>
<roleset id="称为.01" name="call, name (model-labelled)"><alias pos="v">称为</alias><role n="0" descr="namer" f="PAG"/><role n="1" descr="thing named" f="PPT"/><role n="2" descr="name" f="PRD"/></roleset>
<roleset id="移民.01" name="emigrate, immigrate (model-labelled)"><alias pos="v">移民</alias><alias pos="n">移民</alias><role n="0" descr="migrant" f="PAG"/></roleset>
<roleset id="稳定.01" name="stable, stabilize (model-labelled)"><alias pos="v">稳定</alias><alias pos="n">稳定</alias><role n="0" descr="stabilizer" f="PAG"/><role n="1" descr="stable thing" f="PPT"/></roleset>
<roleset id="穿.01" name="wear (model-labelled)"><alias pos="v">穿</alias><role n="0" descr="wearer" f="PAG"/><role n="1" descr="clothing" f="PPT"/></roleset>
<roleset id="突出.01" name="stand out, highlight (model-labelled)"><alias pos="v">突出</alias><role n="1" descr="prominent thing" f="PPT"/></roleset>
<roleset id="突破.01" name="break through, surpass (model-labelled)"><alias pos="v">突破</alias><alias pos="n">突破</alias><role n="0" descr="one breaking through" f="PAG"/><role n="1" descr="barrier or level" f="PPT"/></roleset>
<roleset id="站.01" name="stand (model-labelled)"><alias pos="v">站</alias><role n="0" descr="stander" f="PAG"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="竞争.01" name="compete (model-labelled)"><alias pos="v">竞争</alias><alias pos="n">竞争</alias><role n="0" descr="competitors" f="PAG"/><role n="1" descr="prize" f="PPT"/></roleset>
<roleset id="竞选.01" name="run for office (model-labelled)"><alias pos="v">竞选</alias><alias pos="n">竞选</alias><role n="0" descr="candidate" f="PAG"/><role n="1" descr="office" f="GOL"/></roleset>
<roleset id="笑.01" name="laugh, smile (model-labelled)"><alias pos="v">笑</alias><role n="0" descr="laugher" f="PAG"/></roleset>
<roleset id="符合.01" name="conform to (model-labelled)"><alias pos="v">符合</alias><role n="0" descr="thing conforming" f="PPT"/><role n="1" descr="standard"/></roleset>
<roleset id="等.01" name="wait (model-labelled)"><alias pos="v">等</alias><role n="0" descr="one waiting" f="PAG"/><role n="1" descr="thing awaited" f="PPT"/></roleset>
<roleset id="等于.01" name="equal, amount to (model-labelled)"><alias pos="v">等于</alias><role n="0" descr="thing compared" f="PPT"/><role n="1" descr="equivalent" f="PRD"/></roleset>
<roleset id="等待.01" name="wait for (model-labelled)"><alias pos="v">等待</alias><role n="0" descr="one waiting" f="PAG"/><role n="1" descr="thing awaited" f="PPT"/></roleset>
<roleset id="答应.01" name="promise, agree (model-labelled)"><alias pos="v">答应</alias><role n="0" descr="promiser" f="PAG"/><role n="1" descr="promised to whom" f="GOL"/><role n="2" descr="thing promised" f="PPT"/></roleset>
<roleset id="策划.01" name="plan, plot (model-labelled)"><alias pos="v">策划</alias><alias pos="n">策划</alias><role n="0" descr="planner" f="PAG"/><role n="1" descr="thing planned" f="PPT"/></roleset>
<roleset id="签署.01" name="sign (model-labelled)"><alias pos="v">签署</alias><role n="0" descr="signer" f="PAG"/><role n="1" descr="document" f="PPT"/></roleset>
<roleset id="签订.01" name="sign (model-labelled)"><alias pos="v">签订</alias><alias pos="n">签订</alias><role n="0" descr="signers" f="PAG"/><role n="1" descr="agreement" f="PPT"/></roleset>
<roleset id="简单.01" name="simple (model-labelled)"><alias pos="v">简单</alias><role n="0" descr="simple thing" f="PPT"/></roleset>
<roleset id="算.01" name="count as (model-labelled)"><alias pos="v">算</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it counts as" f="PRD"/></roleset>
<roleset id="算.02" name="calculate (model-labelled)"><alias pos="v">算</alias><role n="0" descr="calculator" f="PAG"/><role n="1" descr="thing calculated" f="PPT"/></roleset>
<roleset id="算了.01" name="let it be (model-labelled)"><alias pos="v">算了</alias><role n="0" descr="matter dropped" f="PPT"/></roleset>
<roleset id="算是.01" name="count as (model-labelled)"><alias pos="v">算是</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it counts as" f="PRD"/></roleset>
<roleset id="管.01" name="be in charge of (model-labelled)"><alias pos="v">管</alias><alias pos="n">管</alias><role n="0" descr="one in charge" f="PAG"/><role n="1" descr="thing managed" f="PPT"/></roleset>
<roleset id="管.02" name="mind, care about (model-labelled)"><alias pos="v">管</alias><role n="0" descr="one who minds" f="PAG"/><role n="1" descr="matter" f="PPT"/></roleset>
<roleset id="管理.01" name="manage (model-labelled)"><alias pos="v">管理</alias><alias pos="n">管理</alias><role n="0" descr="manager" f="PAG"/><role n="1" descr="thing managed" f="PPT"/></roleset>
<roleset id="类似.01" name="similar (model-labelled)"><alias pos="v">类似</alias><role n="0" descr="things alike" f="PPT"/></roleset>
<roleset id="糟糕.01" name="terrible (model-labelled)"><alias pos="v">糟糕</alias><role n="0" descr="terrible thing" f="PPT"/></roleset>
<roleset id="紧张.01" name="tense, nervous (model-labelled)"><alias pos="v">紧张</alias><role n="0" descr="tense one" f="PPT"/></roleset>
<roleset id="累.01" name="tired, tiring (model-labelled)"><alias pos="v">累</alias><role n="0" descr="cause or tired one"/><role n="1" descr="tired one" f="PPT"/></roleset>
<roleset id="繁荣.01" name="prosper (model-labelled)"><alias pos="v">繁荣</alias><alias pos="n">繁荣</alias><role n="1" descr="thing prospering" f="PPT"/></roleset>
<roleset id="纪念.01" name="commemorate (model-labelled)"><alias pos="v">纪念</alias><alias pos="n">纪念</alias><role n="0" descr="commemorator" f="PAG"/><role n="1" descr="thing commemorated" f="PPT"/></roleset>
<roleset id="组成.01" name="be made up of (model-labelled)"><alias pos="v">组成</alias><alias pos="n">组成</alias><role n="0" descr="whole" f="PPT"/><role n="1" descr="parts"/></roleset>
<roleset id="组成.02" name="form (model-labelled)"><alias pos="v">组成</alias><alias pos="n">组成</alias><role n="0" descr="members or founder" f="PAG"/><role n="1" descr="whole formed" f="PPT"/></roleset>
<roleset id="组织.01" name="organize (model-labelled)"><alias pos="v">组织</alias><alias pos="n">组织</alias><role n="0" descr="organizer" f="PAG"/><role n="1" descr="thing organized" f="PPT"/></roleset>
<roleset id="组织.02" name="organize people to (model-labelled)"><alias pos="v">组织</alias><alias pos="n">组织</alias><role n="0" descr="organizer" f="PAG"/><role n="1" descr="people organized" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
<roleset id="经历.01" name="experience (model-labelled)"><alias pos="v">经历</alias><alias pos="n">经历</alias><role n="0" descr="experiencer" f="PAG"/><role n="1" descr="experience" f="PPT"/></roleset>
<roleset id="经营.01" name="run a business (model-labelled)"><alias pos="v">经营</alias><alias pos="n">经营</alias><role n="0" descr="operator" f="PAG"/><role n="1" descr="business" f="PPT"/></roleset>
<roleset id="经过.01" name="pass through (model-labelled)"><alias pos="v">经过</alias><role n="0" descr="one passing" f="PPT"/><role n="1" descr="place or process" f="LOC"/></roleset>
<roleset id="结合.01" name="combine (model-labelled)"><alias pos="v">结合</alias><role n="0" descr="combiner" f="PAG"/><role n="1" descr="things combined" f="PPT"/></roleset>
<roleset id="结合.02" name="combine with (model-labelled)"><alias pos="v">结合</alias><alias pos="n">结合</alias><role n="0" descr="combiner" f="PAG"/><role n="1" descr="thing combined" f="PPT"/><role n="2" descr="combined with what" f="COM"/></roleset>
<roleset id="结婚.01" name="marry (model-labelled)"><alias pos="v">结婚</alias><alias pos="n">结婚</alias><role n="0" descr="spouses" f="PAG"/></roleset>
<roleset id="结束.01" name="end (model-labelled)"><alias pos="v">结束</alias><alias pos="n">结束</alias><role n="0" descr="ender" f="PAG"/><role n="1" descr="thing ending" f="PPT"/></roleset>
<roleset id="给.01" name="give (model-labelled)"><alias pos="v">给</alias><role n="0" descr="giver" f="PAG"/><role n="1" descr="thing given" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="给.03" name="give, as a function word (model-labelled)"><alias pos="v">给</alias></roleset>
<roleset id="给予.01" name="give (model-labelled)"><alias pos="v">给予</alias><role n="0" descr="giver" f="PAG"/><role n="1" descr="thing given" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="统一.01" name="unify (model-labelled)"><alias pos="v">统一</alias><alias pos="n">统一</alias><role n="0" descr="unifier" f="PAG"/><role n="1" descr="thing unified" f="PPT"/></roleset>
<roleset id="统计.01" name="count, compile figures (model-labelled)"><alias pos="v">统计</alias><alias pos="n">统计</alias><role n="0" descr="counter" f="PAG"/><role n="1" descr="thing counted" f="PPT"/></roleset>
<roleset id="继续.01" name="continue (model-labelled)"><alias pos="v">继续</alias><role n="0" descr="one who continues" f="PAG"/><role n="1" descr="action continued" f="PPT"/></roleset>
<roleset id="维护.01" name="safeguard (model-labelled)"><alias pos="v">维护</alias><alias pos="n">维护</alias><role n="0" descr="defender" f="PAG"/><role n="1" descr="thing safeguarded" f="PPT"/></roleset>
<roleset id="维持.01" name="maintain (model-labelled)"><alias pos="v">维持</alias><role n="0" descr="maintainer" f="PAG"/><role n="1" descr="thing maintained" f="PPT"/><role n="2" descr="level kept" f="PRD"/></roleset>
<roleset id="缓解.01" name="ease (model-labelled)"><alias pos="v">缓解</alias><role n="0" descr="easer" f="PAG"/><role n="1" descr="thing eased" f="PPT"/></roleset>
<roleset id="缺乏.01" name="lack (model-labelled)"><alias pos="v">缺乏</alias><role n="0" descr="one who lacks"/><role n="1" descr="thing lacked" f="PPT"/></roleset>
<roleset id="老.01" name="old (model-labelled)"><alias pos="v">老</alias><role n="0" descr="old one" f="PPT"/></roleset>
<roleset id="考.02" name="take an exam (model-labelled)"><alias pos="v">考</alias><role n="0" descr="examiner" f="PAG"/><role n="1" descr="candidate" f="PAG"/><role n="2" descr="subject or exam" f="PPT"/><role n="3" descr="school or exam"/><role n="4" descr="score" f="EXT"/></roleset>
<roleset id="考虑.01" name="consider (model-labelled)"><alias pos="v">考虑</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="thing considered" f="PPT"/></roleset>
<roleset id="联系.01" name="contact, link (model-labelled)"><alias pos="v">联系</alias><alias pos="n">联系</alias><role n="0" descr="contacter" f="PAG"/><role n="1" descr="party contacted" f="COM"/><role n="2" descr="matter or thing linked"/></roleset>
<roleset id="肯.01" name="be willing to (model-labelled)"><alias pos="v">肯</alias></roleset>
<roleset id="肯定.01" name="affirm (model-labelled)"><alias pos="v">肯定</alias><alias pos="n">肯定</alias><role n="0" descr="affirmer" f="PAG"/><role n="1" descr="thing affirmed" f="PPT"/></roleset>
<roleset id="能.01" name="can (model-labelled)"><alias pos="v">能</alias><role n="0" descr="one who is able"/></roleset>
<roleset id="至.01" name="reach, go to (model-labelled)"><alias pos="v">至</alias><role n="0" descr="thing reaching" f="PPT"/><role n="1" descr="end point" f="GOL"/><role n="2" descr="start point" f="DIR"/></roleset>
<roleset id="般.01" name="be like (model-labelled)"><alias pos="v">般</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="thing resembled" f="PRD"/></roleset>
<roleset id="良好.01" name="good (model-labelled)"><alias pos="v">良好</alias><role n="0" descr="good thing" f="PPT"/></roleset>
<roleset id="花.01" name="spend (model-labelled)"><alias pos="v">花</alias><role n="0" descr="spender" f="PAG"/><role n="1" descr="money or time" f="PPT"/><role n="2" descr="spent on what" f="GOL"/></roleset>
<roleset id="获.01" name="obtain (model-labelled)"><alias pos="v">获</alias><role n="0" descr="obtainer" f="PAG"/><role n="1" descr="thing obtained" f="PPT"/></roleset>
<roleset id="获奖.01" name="win a prize (model-labelled)"><alias pos="v">获奖</alias><role n="0" descr="winner" f="PAG"/></roleset>
<roleset id="获得.01" name="obtain (model-labelled)"><alias pos="v">获得</alias><role n="0" descr="obtainer" f="PAG"/><role n="1" descr="thing obtained" f="PPT"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="获胜.01" name="win (model-labelled)"><alias pos="v">获胜</alias><role n="0" descr="winner" f="PAG"/><role n="1" descr="contest"/></roleset>
<roleset id="落实.01" name="put into effect (model-labelled)"><alias pos="v">落实</alias><alias pos="n">落实</alias><role n="0" descr="implementer" f="PAG"/><role n="1" descr="policy" f="PPT"/><role n="2" descr="where applied" f="GOL"/></roleset>
<roleset id="融合.01" name="blend (model-labelled)"><alias pos="v">融合</alias><role n="0" descr="blender" f="PAG"/><role n="1" descr="thing blended" f="PPT"/><role n="2" descr="blended with what" f="COM"/></roleset>
<roleset id="行.03" name="go, carry out (model-labelled)"><alias pos="v">行</alias><role n="1" descr="thing going or done" f="PPT"/></roleset>
<roleset id="行.04" name="be all right (model-labelled)"><alias pos="v">行</alias><role n="0" descr="what is all right" f="PPT"/></roleset>
<roleset id="表明.01" name="make clear, indicate (model-labelled)"><alias pos="v">表明</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="thing indicated" f="PPT"/><role n="2" descr="evidence"/></roleset>
<roleset id="表现.01" name="show, perform (model-labelled)"><alias pos="v">表现</alias><alias pos="n">表现</alias><role n="0" descr="performer" f="PAG"/><role n="1" descr="thing shown" f="PPT"/></roleset>
<roleset id="表示.01" name="state, express (model-labelled)"><alias pos="v">表示</alias><alias pos="n">表示</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="what is expressed" f="PPT"/><role n="2" descr="hearer" f="GOL"/><role n="3" descr="subject matter"/></roleset>
<roleset id="表达.01" name="express (model-labelled)"><alias pos="v">表达</alias><alias pos="n">表达</alias><role n="0" descr="expresser" f="PAG"/><role n="1" descr="thing expressed" f="PPT"/></roleset>
<roleset id="袭击.01" name="attack (model-labelled)"><alias pos="v">袭击</alias><alias pos="n">袭击</alias><role n="0" descr="attacker" f="PAG"/><role n="1" descr="target" f="PPT"/></roleset>
<roleset id="装.01" name="install, load (model-labelled)"><alias pos="v">装</alias><role n="0" descr="installer" f="PAG"/><role n="1" descr="thing put in" f="PPT"/><role n="2" descr="place or container" f="LOC"/></roleset>
<roleset id="要.01" name="want, ask for (model-labelled)"><alias pos="v">要</alias><role n="0" descr="wanter" f="PAG"/><role n="1" descr="thing wanted" f="PPT"/><role n="2" descr="source or purpose"/></roleset>
<roleset id="要.02" name="take, require (model-labelled)"><alias pos="v">要</alias><role n="0" descr="what requires it" f="PPT"/><role n="1" descr="thing required" f="PPT"/><role n="2" descr="purpose"/></roleset>
<roleset id="要.03" name="must, will (model-labelled)"><alias pos="v">要</alias><role n="0" descr="subject or action"/></roleset>
<roleset id="要.04" name="ask someone to (model-labelled)"><alias pos="v">要</alias><role n="0" descr="asker" f="PAG"/><role n="1" descr="person asked" f="PPT"/><role n="2" descr="action asked for" f="PRD"/></roleset>
<roleset id="要.05" name="want to, be going to (model-labelled)"><alias pos="v">要</alias><role n="0" descr="one who intends" f="PAG"/><role n="1" descr="intended action" f="PPT"/></roleset>
<roleset id="要.06" name="need to, should (model-labelled)"><alias pos="v">要</alias><role n="0" descr="subject or action"/></roleset>
<roleset id="要求.01" name="demand something (model-labelled)"><alias pos="v">要求</alias><alias pos="n">要求</alias><role n="0" descr="demander" f="PAG"/><role n="1" descr="demand or person asked" f="PPT"/><role n="2" descr="action demanded" f="PRD"/></roleset>
<roleset id="要求.02" name="require someone to (model-labelled)"><alias pos="v">要求</alias><role n="0" descr="demander" f="PAG"/><role n="1" descr="person asked" f="PPT"/><role n="2" descr="action demanded" f="PRD"/></roleset>
<roleset id="要求.03" name="demand that (model-labelled)"><alias pos="v">要求</alias><role n="0" descr="demander" f="PAG"/><role n="1" descr="action demanded" f="PPT"/></roleset>
<roleset id="见.01" name="see, meet (model-labelled)"><alias pos="v">见</alias><role n="0" descr="seer" f="PAG"/><role n="1" descr="one seen" f="PPT"/></roleset>
<roleset id="见面.01" name="meet (model-labelled)"><alias pos="v">见面</alias><role n="0" descr="parties" f="PAG"/></roleset>
<roleset id="观光.01" name="go sightseeing (model-labelled)"><alias pos="v">观光</alias><alias pos="n">观光</alias><role n="0" descr="tourist" f="PAG"/></roleset>
<roleset id="观察.01" name="observe (model-labelled)"><alias pos="v">观察</alias><alias pos="n">观察</alias><role n="0" descr="observer" f="PAG"/><role n="1" descr="thing observed" f="PPT"/></roleset>
<roleset id="观看.01" name="watch (model-labelled)"><alias pos="v">观看</alias><role n="0" descr="viewer" f="PAG"/><role n="1" descr="thing watched" f="PPT"/></roleset>
<roleset id="规划.01" name="plan (model-labelled)"><alias pos="v">规划</alias><alias pos="n">规划</alias><role n="0" descr="planner" f="PAG"/><role n="1" descr="thing planned" f="PPT"/></roleset>
<roleset id="规定.01" name="stipulate (model-labelled)"><alias pos="v">规定</alias><alias pos="n">规定</alias><role n="0" descr="rule or rule maker" f="PAG"/><role n="1" descr="stipulation" f="PPT"/></roleset>
<roleset id="视为.01" name="regard as (model-labelled)"><alias pos="v">视为</alias><role n="0" descr="regarder" f="PAG"/><role n="1" descr="thing regarded" f="PPT"/><role n="2" descr="regarded as what" f="PRD"/></roleset>
<roleset id="觉得.01" name="feel, think (model-labelled)"><alias pos="v">觉得</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="opinion or feeling" f="PPT"/></roleset>
<roleset id="解决.01" name="solve (model-labelled)"><alias pos="v">解决</alias><alias pos="n">解决</alias><role n="0" descr="solver" f="PAG"/><role n="1" descr="problem" f="PPT"/></roleset>
<roleset id="解释.01" name="explain (model-labelled)"><alias pos="v">解释</alias><alias pos="n">解释</alias><role n="0" descr="explainer" f="PAG"/><role n="1" descr="thing explained" f="PPT"/><role n="2" descr="hearer" f="GOL"/><role n="3" descr="explanation"/></roleset>
<roleset id="解除.01" name="lift, remove (model-labelled)"><alias pos="v">解除</alias><role n="0" descr="remover" f="PAG"/><role n="1" descr="thing lifted" f="PPT"/></roleset>
<roleset id="言.01" name="speak, as for (model-labelled)"><alias pos="v">言</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="topic or viewpoint" f="PPT"/></roleset>
<roleset id="警告.01" name="warn (model-labelled)"><alias pos="v">警告</alias><alias pos="n">警告</alias><role n="0" descr="warner" f="PAG"/><role n="1" descr="person warned" f="GOL"/><role n="2" descr="warning" f="PPT"/></roleset>
<roleset id="计划.01" name="plan (model-labelled)"><alias pos="v">计划</alias><alias pos="n">计划</alias><role n="0" descr="planner" f="PAG"/><role n="1" descr="planned action" f="PPT"/></roleset>
<roleset id="认为.01" name="think, hold (model-labelled)"><alias pos="v">认为</alias><role n="0" descr="thinker" f="PAG"/><role n="1" descr="opinion" f="PPT"/></roleset>
<roleset id="认同.01" name="identify with, accept (model-labelled)"><alias pos="v">认同</alias><alias pos="n">认同</alias><role n="0" descr="accepter" f="PAG"/><role n="1" descr="thing accepted" f="PPT"/></roleset>
<roleset id="认识.01" name="know, realize (model-labelled)"><alias pos="v">认识</alias><alias pos="n">认识</alias><role n="0" descr="knower" f="PAG"/><role n="1" descr="person or thing known" f="PPT"/></roleset>
<roleset id="讨论.01" name="discuss (model-labelled)"><alias pos="v">讨论</alias><alias pos="n">讨论</alias><role n="0" descr="discussers" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="让.02" name="let, make someone do (model-labelled)"><alias pos="v">让</alias><role n="0" descr="causer" f="PAG"/><role n="1" descr="one made to act" f="PPT"/><role n="2" descr="action or state" f="PRD"/></roleset>
<roleset id="训练.01" name="train (model-labelled)"><alias pos="v">训练</alias><alias pos="n">训练</alias><role n="0" descr="trainer" f="PAG"/><role n="1" descr="trainee or skill" f="PPT"/></roleset>
<roleset id="记录.01" name="record (model-labelled)"><alias pos="v">记录</alias><alias pos="n">记录</alias><role n="0" descr="recorder" f="PAG"/><role n="1" descr="thing recorded" f="PPT"/><role n="2" descr="medium or means"/><role n="3" descr="medium or place"/></roleset>
<roleset id="记得.01" name="remember (model-labelled)"><alias pos="v">记得</alias><role n="0" descr="rememberer" f="PAG"/><role n="1" descr="memory" f="PPT"/></roleset>
<roleset id="讲.01" name="speak, tell (model-labelled)"><alias pos="v">讲</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="what is said" f="PPT"/><role n="2" descr="hearer or viewpoint"/></roleset>
<roleset id="讲究.01" name="be particular about (model-labelled)"><alias pos="v">讲究</alias><role n="0" descr="particular one" f="PAG"/><role n="1" descr="thing valued" f="PPT"/><role n="2" descr="field"/></roleset>
<roleset id="讲话.01" name="speak (model-labelled)"><alias pos="v">讲话</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="hearer" f="GOL"/></roleset>
<roleset id="设.01" name="set up (model-labelled)"><alias pos="v">设</alias><role n="0" descr="founder" f="PAG"/><role n="1" descr="thing set up" f="PPT"/><role n="3" descr="place" f="LOC"/></roleset>
<roleset id="设立.01" name="set up (model-labelled)"><alias pos="v">设立</alias><alias pos="n">设立</alias><role n="0" descr="founder" f="PAG"/><role n="1" descr="thing set up" f="PPT"/></roleset>
<roleset id="设置.01" name="set up (model-labelled)"><alias pos="v">设置</alias><alias pos="n">设置</alias><role n="0" descr="installer" f="PAG"/><role n="1" descr="thing set up" f="PPT"/><role n="2" descr="place" f="LOC"/></roleset>
<roleset id="设计.01" name="design (model-labelled)"><alias pos="v">设计</alias><alias pos="n">设计</alias><role n="0" descr="designer" f="PAG"/><role n="1" descr="thing designed" f="PPT"/></roleset>
<roleset id="访.01" name="visit (model-labelled)"><alias pos="v">访</alias><role n="0" descr="visitor" f="PAG"/><role n="1" descr="place visited" f="PPT"/></roleset>
<roleset id="访问.01" name="visit, interview (model-labelled)"><alias pos="v">访问</alias><alias pos="n">访问</alias><role n="0" descr="visitor" f="PAG"/><role n="1" descr="place or person visited" f="PPT"/></roleset>
<roleset id="证实.01" name="confirm (model-labelled)"><alias pos="v">证实</alias><role n="0" descr="confirmer" f="PAG"/><role n="1" descr="thing confirmed" f="PPT"/></roleset>
<roleset id="证明.01" name="prove (model-labelled)"><alias pos="v">证明</alias><alias pos="n">证明</alias><role n="0" descr="prover or evidence" f="PAG"/><role n="1" descr="thing proved" f="PPT"/></roleset>
<roleset id="评估.01" name="assess (model-labelled)"><alias pos="v">评估</alias><alias pos="n">评估</alias><role n="0" descr="assessor" f="PAG"/><role n="1" descr="thing assessed" f="PPT"/></roleset>
<roleset id="试图.01" name="try (model-labelled)"><alias pos="v">试图</alias><role n="0" descr="trier" f="PAG"/><role n="1" descr="action tried" f="PPT"/></roleset>
<roleset id="说.01" name="say (model-labelled)"><alias pos="v">说</alias><alias pos="n">说</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="what is said" f="PPT"/><role n="2" descr="hearer" f="GOL"/></roleset>
<roleset id="说.02" name="speak of, as for (model-labelled)"><alias pos="v">说</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="topic or viewpoint" f="PPT"/></roleset>
<roleset id="说.03" name="speak, talk about (model-labelled)"><alias pos="v">说</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="thing spoken" f="PPT"/></roleset>
<roleset id="说.07" name="say, as a discourse word (model-labelled)"><alias pos="v">说</alias></roleset>
<roleset id="说明.01" name="explain (model-labelled)"><alias pos="v">说明</alias><alias pos="n">说明</alias><role n="0" descr="explainer" f="PAG"/><role n="1" descr="thing explained" f="PPT"/></roleset>
<roleset id="说明.02" name="show that (model-labelled)"><alias pos="v">说明</alias><role n="0" descr="evidence or speaker" f="PAG"/><role n="1" descr="thing shown" f="PPT"/></roleset>
<roleset id="说话.01" name="speak (model-labelled)"><alias pos="v">说话</alias><role n="0" descr="speaker" f="PAG"/></roleset>
<roleset id="请.01" name="ask, invite, please (model-labelled)"><alias pos="v">请</alias><role n="0" descr="asker" f="PAG"/><role n="1" descr="person asked" f="PPT"/><role n="2" descr="action asked for" f="PRD"/></roleset>
<roleset id="读.01" name="read, study (model-labelled)"><alias pos="v">读</alias><role n="0" descr="reader" f="PAG"/><role n="1" descr="text or course" f="PPT"/></roleset>
<roleset id="读书.01" name="study, read (model-labelled)"><alias pos="v">读书</alias><alias pos="n">读书</alias><role n="0" descr="student" f="PAG"/></roleset>
<roleset id="调整.01" name="adjust (model-labelled)"><alias pos="v">调整</alias><alias pos="n">调整</alias><role n="0" descr="adjuster" f="PAG"/><role n="1" descr="thing adjusted" f="PPT"/></roleset>
<roleset id="调查.01" name="investigate (model-labelled)"><alias pos="v">调查</alias><alias pos="n">调查</alias><role n="0" descr="investigator" f="PAG"/><role n="1" descr="matter investigated" f="PPT"/></roleset>
<roleset id="谈.01" name="talk about (model-labelled)"><alias pos="v">谈</alias><role n="0" descr="talkers" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="谈判.01" name="negotiate (model-labelled)"><alias pos="v">谈判</alias><alias pos="n">谈判</alias><role n="0" descr="negotiators" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="谈到.01" name="speak of (model-labelled)"><alias pos="v">谈到</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="谈论.01" name="talk about (model-labelled)"><alias pos="v">谈论</alias><role n="0" descr="talkers" f="PAG"/><role n="1" descr="topic" f="PPT"/></roleset>
<roleset id="谢谢.01" name="thank (model-labelled)"><alias pos="v">谢谢</alias><role n="0" descr="thanker" f="PAG"/><role n="1" descr="person thanked" f="GOL"/><role n="2" descr="reason"/></roleset>
<roleset id="象.01" name="resemble (model-labelled)"><alias pos="v">象</alias><role n="0" descr="things compared" f="PPT"/></roleset>
<roleset id="象征.01" name="symbolize (model-labelled)"><alias pos="v">象征</alias><alias pos="n">象征</alias><role n="0" descr="symbol" f="PPT"/><role n="1" descr="thing symbolized" f="PRD"/></roleset>
<roleset id="负责.01" name="be responsible for (model-labelled)"><alias pos="v">负责</alias><role n="0" descr="one responsible" f="PAG"/><role n="1" descr="duty" f="PPT"/></roleset>
<roleset id="贡献.01" name="contribute (model-labelled)"><alias pos="v">贡献</alias><alias pos="n">贡献</alias><role n="0" descr="contributor" f="PAG"/><role n="1" descr="contribution" f="PPT"/><role n="2" descr="beneficiary" f="GOL"/></roleset>
<roleset id="质疑.01" name="question (model-labelled)"><alias pos="v">质疑</alias><alias pos="n">质疑</alias><role n="0" descr="doubter" f="PAG"/><role n="1" descr="thing questioned" f="PPT"/></roleset>
<roleset id="购买.01" name="buy (model-labelled)"><alias pos="v">购买</alias><alias pos="n">购买</alias><role n="0" descr="buyer" f="PAG"/><role n="1" descr="thing bought" f="PPT"/><role n="2" descr="seller" f="DIR"/></roleset>
<roleset id="贵.01" name="expensive (model-labelled)"><alias pos="v">贵</alias><role n="0" descr="expensive thing" f="PPT"/></roleset>
<roleset id="贷款.01" name="lend, borrow (model-labelled)"><alias pos="v">贷款</alias><alias pos="n">贷款</alias><role n="0" descr="one party"/><role n="1" descr="other party"/><role n="2" descr="amount" f="PPT"/><role n="3" descr="purpose or kind"/></roleset>
<roleset id="贸易.01" name="trade (model-labelled)"><alias pos="v">贸易</alias><alias pos="n">贸易</alias><role n="0" descr="traders" f="PAG"/></roleset>
<roleset id="资助.01" name="fund (model-labelled)"><alias pos="v">资助</alias><alias pos="n">资助</alias><role n="0" descr="funder" f="PAG"/><role n="1" descr="one funded" f="GOL"/><role n="2" descr="funds" f="PPT"/></roleset>
<roleset id="赚.01" name="earn (model-labelled)"><alias pos="v">赚</alias><role n="0" descr="earner" f="PAG"/><role n="1" descr="earnings" f="PPT"/></roleset>
<roleset id="赞同.01" name="agree with (model-labelled)"><alias pos="v">赞同</alias><alias pos="n">赞同</alias><role n="0" descr="agreer" f="PAG"/><role n="1" descr="thing agreed with" f="PPT"/></roleset>
<roleset id="赞成.01" name="approve of (model-labelled)"><alias pos="v">赞成</alias><alias pos="n">赞成</alias><role n="0" descr="approver" f="PAG"/><role n="1" descr="thing approved" f="PPT"/></roleset>
<roleset id="赢得.01" name="win (model-labelled)"><alias pos="v">赢得</alias><role n="0" descr="winner" f="PAG"/><role n="1" descr="thing won" f="PPT"/></roleset>
<roleset id="走.01" name="walk, go (model-labelled)"><alias pos="v">走</alias><role n="0" descr="walker" f="PAG"/><role n="1" descr="path" f="LOC"/><role n="2" descr="destination" f="GOL"/></roleset>
<roleset id="走.02" name="leave, go (model-labelled)"><alias pos="v">走</alias><role n="0" descr="goer" f="PAG"/></roleset>
<roleset id="走.07" name="go, move along (model-labelled)"><alias pos="v">走</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="path or place" f="LOC"/></roleset>
<roleset id="走向.01" name="move toward (model-labelled)"><alias pos="v">走向</alias><alias pos="n">走向</alias><role n="0" descr="thing moving" f="PPT"/><role n="1" descr="goal" f="GOL"/><role n="2" descr="start point" f="DIR"/></roleset>
<roleset id="走进.01" name="walk into (model-labelled)"><alias pos="v">走进</alias><role n="0" descr="walker" f="PAG"/><role n="1" descr="place entered" f="GOL"/></roleset>
<roleset id="赴.01" name="go to (model-labelled)"><alias pos="v">赴</alias><role n="0" descr="goer" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="赶.01" name="hurry, catch up (model-labelled)"><alias pos="v">赶</alias><role n="0" descr="hurrier" f="PAG"/><role n="1" descr="thing hurried for" f="GOL"/></roleset>
<roleset id="赶到.01" name="rush to (model-labelled)"><alias pos="v">赶到</alias><role n="0" descr="arriver" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="起.01" name="rise, play a part (model-labelled)"><alias pos="v">起</alias><role n="0" descr="thing acting" f="PPT"/><role n="1" descr="effect or thing arising"/></roleset>
<roleset id="起来.01" name="get up, rise (model-labelled)"><alias pos="v">起来</alias><role n="0" descr="riser" f="PAG"/></roleset>
<roleset id="起诉.01" name="prosecute, sue (model-labelled)"><alias pos="v">起诉</alias><alias pos="n">起诉</alias><role n="0" descr="prosecutor" f="PAG"/><role n="1" descr="defendant" f="PPT"/><role n="2" descr="charge"/></roleset>
<roleset id="超越.01" name="surpass (model-labelled)"><alias pos="v">超越</alias><role n="0" descr="surpasser" f="PAG"/><role n="1" descr="thing surpassed" f="PPT"/></roleset>
<roleset id="超过.01" name="exceed (model-labelled)"><alias pos="v">超过</alias><role n="0" descr="thing exceeding" f="PPT"/><role n="1" descr="level exceeded"/><role n="2" descr="margin" f="EXT"/></roleset>
<roleset id="足够.01" name="enough (model-labelled)"><alias pos="v">足够</alias><role n="0" descr="sufficient thing" f="PPT"/><role n="1" descr="enough for what"/></roleset>
<roleset id="跑.01" name="run (model-labelled)"><alias pos="v">跑</alias><role n="0" descr="runner" f="PAG"/><role n="1" descr="course or place"/><role n="3" descr="start or end point"/></roleset>
<roleset id="跟.01" name="follow (model-labelled)"><alias pos="v">跟</alias><role n="0" descr="follower" f="PAG"/><role n="1" descr="one followed" f="PPT"/></roleset>
<roleset id="身为.01" name="be, in the role of (model-labelled)"><alias pos="v">身为</alias><role n="0" descr="person" f="PPT"/><role n="1" descr="role" f="PRD"/></roleset>
<roleset id="转.02" name="turn to, change to (model-labelled)"><alias pos="v">转</alias><role n="0" descr="earlier state" f="PPT"/><role n="1" descr="later state" f="PRD"/></roleset>
<roleset id="转变.01" name="change (model-labelled)"><alias pos="v">转变</alias><alias pos="n">转变</alias><role n="0" descr="changer" f="PAG"/><role n="1" descr="thing changing" f="PPT"/><role n="2" descr="start state" f="DIR"/><role n="3" descr="end state" f="GOL"/></roleset>
<roleset id="转移.01" name="shift, transfer (model-labelled)"><alias pos="v">转移</alias><alias pos="n">转移</alias><role n="0" descr="mover" f="PAG"/><role n="1" descr="thing moved" f="PPT"/><role n="2" descr="end or start point"/><role n="3" descr="start or end point"/></roleset>
<roleset id="辞职.01" name="resign (model-labelled)"><alias pos="v">辞职</alias><role n="0" descr="resigner" f="PAG"/></roleset>
<roleset id="达.01" name="reach, amount to (model-labelled)"><alias pos="v">达</alias><role n="0" descr="thing measured" f="PPT"/><role n="1" descr="amount" f="EXT"/></roleset>
<roleset id="达到.01" name="reach, attain (model-labelled)"><alias pos="v">达到</alias><role n="0" descr="thing reaching" f="PPT"/><role n="1" descr="level reached" f="GOL"/></roleset>
<roleset id="达成.01" name="reach an agreement (model-labelled)"><alias pos="v">达成</alias><role n="0" descr="parties" f="PAG"/><role n="1" descr="agreement" f="PPT"/></roleset>
<roleset id="迅速.01" name="rapid (model-labelled)"><alias pos="v">迅速</alias><role n="0" descr="rapid thing" f="PPT"/></roleset>
<roleset id="过.01" name="pass, cross (model-labelled)"><alias pos="v">过</alias><role n="0" descr="one passing" f="PPT"/><role n="1" descr="thing passed"/></roleset>
<roleset id="过.02" name="spend time, live (model-labelled)"><alias pos="v">过</alias><role n="0" descr="one spending time" f="PAG"/><role n="1" descr="time or life" f="PPT"/></roleset>
<roleset id="过去.01" name="pass, go over (model-labelled)"><alias pos="v">过去</alias><role n="0" descr="thing passing" f="PPT"/></roleset>
<roleset id="迎接.01" name="welcome, greet (model-labelled)"><alias pos="v">迎接</alias><role n="0" descr="greeter" f="PAG"/><role n="1" descr="one greeted" f="PPT"/></roleset>
<roleset id="运作.01" name="operate (model-labelled)"><alias pos="v">运作</alias><alias pos="n">运作</alias><role n="0" descr="operator" f="PAG"/><role n="1" descr="thing operating" f="PPT"/></roleset>
<roleset id="运用.01" name="apply, use (model-labelled)"><alias pos="v">运用</alias><alias pos="n">运用</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing used" f="PPT"/></roleset>
<roleset id="运行.01" name="run, operate (model-labelled)"><alias pos="v">运行</alias><alias pos="n">运行</alias><role n="0" descr="thing running" f="PPT"/></roleset>
<roleset id="近.01" name="near (model-labelled)"><alias pos="v">近</alias><role n="0" descr="near thing" f="PPT"/><role n="1" descr="near to what"/></roleset>
<roleset id="返回.01" name="return to (model-labelled)"><alias pos="v">返回</alias><role n="0" descr="returner" f="PAG"/><role n="1" descr="destination" f="GOL"/></roleset>
<roleset id="还.01" name="give back (model-labelled)"><alias pos="v">还</alias><role n="0" descr="returner" f="PAG"/><role n="1" descr="thing returned" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="这样.01" name="be like this (model-labelled)"><alias pos="v">这样</alias><role n="0" descr="thing described" f="PPT"/></roleset>
<roleset id="进.01" name="enter (model-labelled)"><alias pos="v">进</alias><role n="0" descr="enterer" f="PAG"/><role n="1" descr="place entered" f="GOL"/></roleset>
<roleset id="进入.01" name="enter (model-labelled)"><alias pos="v">进入</alias><role n="0" descr="enterer" f="PAG"/><role n="1" descr="place or stage entered" f="GOL"/></roleset>
<roleset id="进出口.01" name="import and export (model-labelled)"><alias pos="v">进出口</alias><alias pos="n">进出口</alias><role n="0" descr="trader" f="PAG"/><role n="1" descr="goods" f="PPT"/></roleset>
<roleset id="进口.01" name="import (model-labelled)"><alias pos="v">进口</alias><alias pos="n">进口</alias><role n="0" descr="importer" f="PAG"/><role n="1" descr="goods" f="PPT"/><role n="2" descr="source" f="DIR"/></roleset>
<roleset id="进展.01" name="progress (model-labelled)"><alias pos="v">进展</alias><alias pos="n">进展</alias><role n="0" descr="thing progressing" f="PPT"/></roleset>
<roleset id="进步.01" name="make progress (model-labelled)"><alias pos="v">进步</alias><alias pos="n">进步</alias><role n="0" descr="thing progressing" f="PPT"/></roleset>
<roleset id="进行.01" name="carry out (model-labelled)"><alias pos="v">进行</alias><alias pos="n">进行</alias><role n="0" descr="doer" f="PAG"/><role n="1" descr="activity" f="PPT"/></roleset>
<roleset id="远.01" name="far (model-labelled)"><alias pos="v">远</alias><role n="0" descr="distant thing" f="PPT"/><role n="1" descr="far from what"/></roleset>
<roleset id="违反.01" name="violate (model-labelled)"><alias pos="v">违反</alias><role n="0" descr="violator" f="PAG"/><role n="1" descr="rule" f="PPT"/></roleset>
<roleset id="连接.01" name="connect (model-labelled)"><alias pos="v">连接</alias><role n="0" descr="connector"/><role n="1" descr="things connected" f="PPT"/></roleset>
<roleset id="追求.01" name="pursue (model-labelled)"><alias pos="v">追求</alias><alias pos="n">追求</alias><role n="0" descr="pursuer" f="PAG"/><role n="1" descr="thing pursued" f="PPT"/></roleset>
<roleset id="退休.01" name="retire (model-labelled)"><alias pos="v">退休</alias><alias pos="n">退休</alias><role n="0" descr="retiree" f="PAG"/></roleset>
<roleset id="退出.01" name="withdraw from (model-labelled)"><alias pos="v">退出</alias><role n="0" descr="one withdrawing" f="PAG"/><role n="1" descr="thing left" f="DIR"/></roleset>
<roleset id="送.01" name="send, give (model-labelled)"><alias pos="v">送</alias><role n="0" descr="giver" f="PAG"/><role n="1" descr="thing sent" f="PPT"/><role n="2" descr="recipient" f="GOL"/></roleset>
<roleset id="送到.01" name="deliver to (model-labelled)"><alias pos="v">送到</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="thing delivered" f="PPT"/><role n="2" descr="destination" f="GOL"/></roleset>
<roleset id="适合.01" name="suit (model-labelled)"><alias pos="v">适合</alias><role n="0" descr="suitable thing" f="PPT"/><role n="1" descr="suited to what" f="GOL"/></roleset>
<roleset id="适应.01" name="adapt to (model-labelled)"><alias pos="v">适应</alias><role n="0" descr="adapter" f="PAG"/><role n="1" descr="conditions" f="GOL"/></roleset>
<roleset id="选.02" name="choose, elect (model-labelled)"><alias pos="v">选</alias><role n="0" descr="chooser" f="PAG"/><role n="1" descr="one chosen" f="PPT"/></roleset>
<roleset id="选举.01" name="elect (model-labelled)"><alias pos="v">选举</alias><alias pos="n">选举</alias><role n="0" descr="voters" f="PAG"/><role n="1" descr="person or office" f="PPT"/></roleset>
<roleset id="选择.01" name="choose (model-labelled)"><alias pos="v">选择</alias><alias pos="n">选择</alias><role n="0" descr="chooser" f="PAG"/><role n="1" descr="thing chosen" f="PPT"/><role n="2" descr="chosen as what" f="PRD"/></roleset>
<roleset id="透露.01" name="disclose (model-labelled)"><alias pos="v">透露</alias><role n="0" descr="discloser" f="PAG"/><role n="1" descr="thing disclosed" f="PPT"/></roleset>
<roleset id="通过.01" name="pass, approve (model-labelled)"><alias pos="v">通过</alias><alias pos="n">通过</alias><role n="0" descr="passer" f="PAG"/><role n="1" descr="thing passed" f="PPT"/></roleset>
<roleset id="造成.01" name="cause (model-labelled)"><alias pos="v">造成</alias><role n="0" descr="cause" f="PAG"/><role n="1" descr="result" f="PPT"/></roleset>
<roleset id="逮捕.01" name="arrest (model-labelled)"><alias pos="v">逮捕</alias><role n="0" descr="arrester" f="PAG"/><role n="1" descr="person arrested" f="PPT"/></roleset>
<roleset id="遇到.01" name="encounter (model-labelled)"><alias pos="v">遇到</alias><role n="0" descr="encounterer" f="PAG"/><role n="1" descr="thing encountered" f="PPT"/></roleset>
<roleset id="道歉.01" name="apologize (model-labelled)"><alias pos="v">道歉</alias><role n="0" descr="apologizer" f="PAG"/><role n="1" descr="person apologized to" f="GOL"/><role n="2" descr="reason"/></roleset>
<roleset id="遣返.01" name="repatriate (model-labelled)"><alias pos="v">遣返</alias><alias pos="n">遣返</alias><role n="0" descr="sender" f="PAG"/><role n="1" descr="person sent back" f="PPT"/><role n="2" descr="destination" f="GOL"/></roleset>
<roleset id="遭.01" name="suffer (model-labelled)"><alias pos="v">遭</alias><role n="0" descr="victim" f="PPT"/><role n="1" descr="harm suffered"/></roleset>
<roleset id="遭到.01" name="suffer (model-labelled)"><alias pos="v">遭到</alias><role n="0" descr="victim" f="PPT"/><role n="1" descr="harm suffered"/></roleset>
<roleset id="遭受.01" name="suffer (model-labelled)"><alias pos="v">遭受</alias><role n="0" descr="victim" f="PPT"/><role n="1" descr="harm suffered"/></roleset>
<roleset id="遵守.01" name="obey (model-labelled)"><alias pos="v">遵守</alias><role n="0" descr="obeyer" f="PAG"/><role n="1" descr="rule" f="PPT"/></roleset>
<roleset id="避免.01" name="avoid (model-labelled)"><alias pos="v">避免</alias><role n="0" descr="avoider" f="PAG"/><role n="1" descr="thing avoided" f="PPT"/></roleset>
<roleset id="邀请.01" name="invite (model-labelled)"><alias pos="v">邀请</alias><alias pos="n">邀请</alias><role n="0" descr="inviter" f="PAG"/><role n="1" descr="guest" f="PPT"/><role n="2" descr="action invited" f="PRD"/></roleset>
<roleset id="那样.01" name="be like that (model-labelled)"><alias pos="v">那样</alias><role n="0" descr="thing described" f="PPT"/></roleset>
<roleset id="部署.01" name="deploy (model-labelled)"><alias pos="v">部署</alias><alias pos="n">部署</alias><role n="0" descr="deployer" f="PAG"/><role n="1" descr="thing deployed" f="PPT"/></roleset>
<roleset id="配合.01" name="cooperate with (model-labelled)"><alias pos="v">配合</alias><alias pos="n">配合</alias><role n="0" descr="cooperator" f="PAG"/><role n="1" descr="partner or effort" f="COM"/></roleset>
<roleset id="采取.01" name="adopt, take measures (model-labelled)"><alias pos="v">采取</alias><role n="0" descr="adopter" f="PAG"/><role n="1" descr="measure" f="PPT"/></roleset>
<roleset id="采用.01" name="adopt, use (model-labelled)"><alias pos="v">采用</alias><role n="0" descr="user" f="PAG"/><role n="1" descr="thing adopted" f="PPT"/></roleset>
<roleset id="采访.01" name="interview, cover (model-labelled)"><alias pos="v">采访</alias><alias pos="n">采访</alias><role n="0" descr="reporter" f="PAG"/><role n="1" descr="person or event covered" f="PPT"/></roleset>
<roleset id="释放.01" name="release (model-labelled)"><alias pos="v">释放</alias><role n="0" descr="releaser" f="PAG"/><role n="1" descr="one released" f="PPT"/></roleset>
<roleset id="重.02" name="heavy (model-labelled)"><alias pos="v">重</alias><role n="0" descr="heavy thing" f="PPT"/></roleset>
<roleset id="重大.01" name="major (model-labelled)"><alias pos="v">重大</alias><role n="0" descr="major thing" f="PPT"/></roleset>
<roleset id="重建.01" name="rebuild (model-labelled)"><alias pos="v">重建</alias><alias pos="n">重建</alias><role n="0" descr="rebuilder" f="PAG"/><role n="1" descr="thing rebuilt" f="PPT"/></roleset>
<roleset id="重申.01" name="reaffirm (model-labelled)"><alias pos="v">重申</alias><role n="0" descr="speaker" f="PAG"/><role n="1" descr="thing reaffirmed" f="PPT"/></roleset>
<roleset id="重要.01" name="important (model-labelled)"><alias pos="v">重要</alias><role n="0" descr="important thing" f="PPT"/></roleset>
<roleset id="重视.01" name="value (model-labelled)"><alias pos="v">重视</alias><alias pos="n">重视</alias><role n="0" descr="valuer" f="PAG"/><role n="1" descr="thing valued" f="PPT"/></roleset>
<roleset id="销售.01" name="sell (model-labelled)"><alias pos="v">销售</alias><alias pos="n">销售</alias><role n="0" descr="seller" f="PAG"/><role n="1" descr="goods" f="PPT"/></roleset>
<roleset id="长.01" name="grow (model-labelled)"><alias pos="v">长</alias><role n="0" descr="grower" f="PPT"/><role n="1" descr="what grows"/></roleset>
<roleset id="长.02" name="long (model-labelled)"><alias pos="v">长</alias><role n="0" descr="long thing" f="PPT"/><role n="1" descr="length" f="EXT"/><role n="2" descr="standard of comparison"/></roleset>
<roleset id="长大.01" name="grow up (model-labelled)"><alias pos="v">长大</alias><role n="0" descr="one growing up" f="PPT"/></roleset>
<roleset id="问.01" name="ask (model-labelled)"><alias pos="v">问</alias><alias pos="n">问</alias><role n="0" descr="asker" f="PAG"/><role n="1" descr="question" f="PPT"/><role n="2" descr="person asked" f="GOL"/></roleset>
<roleset id="防御.01" name="defend against (model-labelled)"><alias pos="v">防御</alias><alias pos="n">防御</alias><role n="0" descr="defender" f="PAG"/><role n="1" descr="threat" f="PPT"/></roleset>
<roleset id="防止.01" name="prevent (model-labelled)"><alias pos="v">防止</alias><role n="0" descr="preventer" f="PAG"/><role n="1" descr="thing prevented" f="PPT"/></roleset>
<roleset id="降低.01" name="lower (model-labelled)"><alias pos="v">降低</alias><role n="0" descr="lowerer" f="PAG"/><role n="1" descr="thing lowered" f="PPT"/><role n="3" descr="amount or level"/></roleset>
<roleset id="限制.01" name="restrict (model-labelled)"><alias pos="v">限制</alias><alias pos="n">限制</alias><role n="0" descr="restricter" f="PAG"/><role n="1" descr="thing restricted" f="PPT"/></roleset>
<roleset id="陷入.01" name="fall into (model-labelled)"><alias pos="v">陷入</alias><role n="0" descr="one caught" f="PPT"/><role n="1" descr="predicament" f="GOL"/></roleset>
<roleset id="难.01" name="difficult (model-labelled)"><alias pos="v">难</alias><role n="0" descr="difficult thing" f="PPT"/></roleset>
<roleset id="集中.01" name="concentrate (model-labelled)"><alias pos="v">集中</alias><role n="0" descr="concentrator" f="PAG"/><role n="1" descr="thing concentrated" f="PPT"/><role n="2" descr="focus" f="LOC"/></roleset>
<roleset id="需.01" name="need (model-labelled)"><alias pos="v">需</alias><role n="0" descr="one in need" f="PAG"/><role n="1" descr="thing needed" f="PPT"/></roleset>
<roleset id="需求.01" name="demand, need (model-labelled)"><alias pos="v">需求</alias><alias pos="n">需求</alias><role n="0" descr="one in need" f="PAG"/><role n="1" descr="thing needed" f="PPT"/></roleset>
<roleset id="需要.01" name="need (model-labelled)"><alias pos="v">需要</alias><alias pos="n">需要</alias><role n="0" descr="one in need" f="PAG"/><role n="1" descr="thing needed" f="PPT"/></roleset>
<roleset id="需要.03" name="need to (model-labelled)"><alias pos="v">需要</alias></roleset>
<roleset id="震惊.01" name="shock, be shocked (model-labelled)"><alias pos="v">震惊</alias><alias pos="n">震惊</alias><role n="0" descr="cause of shock"/><role n="1" descr="one shocked"/></roleset>
<roleset id="非.01" name="not be (model-labelled)"><alias pos="v">非</alias><role n="0" descr="thing described" f="PPT"/><role n="1" descr="what it is not" f="PRD"/></roleset>
<roleset id="靠.01" name="rely on (model-labelled)"><alias pos="v">靠</alias><role n="0" descr="one relying" f="PAG"/><role n="1" descr="thing relied on" f="PPT"/></roleset>
<roleset id="靠近.01" name="be near, approach (model-labelled)"><alias pos="v">靠近</alias><role n="0" descr="near thing" f="PPT"/><role n="1" descr="thing approached" f="GOL"/></roleset>
<roleset id="面临.01" name="face (model-labelled)"><alias pos="v">面临</alias><role n="0" descr="one facing" f="PAG"/><role n="1" descr="thing faced" f="PPT"/></roleset>
<roleset id="面对.01" name="face (model-labelled)"><alias pos="v">面对</alias><role n="0" descr="one facing" f="PAG"/><role n="1" descr="thing faced" f="PPT"/></roleset>
<roleset id="顺利.01" name="go smoothly (model-labelled)"><alias pos="v">顺利</alias><role n="0" descr="thing going smoothly" f="PPT"/></roleset>
<roleset id="顾.01" name="heed, attend to (model-labelled)"><alias pos="v">顾</alias><role n="0" descr="heeder" f="PAG"/><role n="1" descr="thing heeded" f="PPT"/></roleset>
<roleset id="预期.01" name="expect (model-labelled)"><alias pos="v">预期</alias><alias pos="n">预期</alias><role n="0" descr="expecter" f="PAG"/><role n="1" descr="thing expected" f="PPT"/></roleset>
<roleset id="预测.01" name="predict (model-labelled)"><alias pos="v">预测</alias><alias pos="n">预测</alias><role n="0" descr="predictor" f="PAG"/><role n="1" descr="prediction" f="PPT"/></roleset>
<roleset id="预计.01" name="expect, estimate (model-labelled)"><alias pos="v">预计</alias><alias pos="n">预计</alias><role n="0" descr="forecaster" f="PAG"/><role n="1" descr="forecast" f="PPT"/></roleset>
<roleset id="领导.01" name="lead (model-labelled)"><alias pos="v">领导</alias><alias pos="n">领导</alias><role n="0" descr="leader" f="PAG"/><role n="1" descr="thing led" f="PPT"/></roleset>
<roleset id="飞往.01" name="fly to (model-labelled)"><alias pos="v">飞往</alias><role n="0" descr="flier" f="PAG"/><role n="1" descr="destination" f="GOL"/><role n="2" descr="start point" f="DIR"/></roleset>
<roleset id="驻.01" name="be stationed in (model-labelled)"><alias pos="v">驻</alias><role n="0" descr="one stationed" f="PPT"/><role n="1" descr="place" f="LOC"/></roleset>
<roleset id="高.01" name="high, tall (model-labelled)"><alias pos="v">高</alias><role n="0" descr="high thing" f="PPT"/></roleset>
<roleset id="高于.01" name="be higher than (model-labelled)"><alias pos="v">高于</alias><role n="0" descr="higher thing" f="PPT"/><role n="1" descr="standard of comparison"/></roleset>
<roleset id="高兴.01" name="glad (model-labelled)"><alias pos="v">高兴</alias><alias pos="n">高兴</alias><role n="0" descr="glad one" f="PAG"/><role n="1" descr="reason"/></roleset>
<roleset id="鼓励.01" name="encourage (model-labelled)"><alias pos="v">鼓励</alias><alias pos="n">鼓励</alias><role n="0" descr="encourager" f="PAG"/><role n="1" descr="thing encouraged" f="PPT"/></roleset>
<roleset id="鼓励.02" name="encourage someone to (model-labelled)"><alias pos="v">鼓励</alias><alias pos="n">鼓励</alias><role n="0" descr="encourager" f="PAG"/><role n="1" descr="person encouraged" f="PPT"/><role n="2" descr="action" f="PRD"/></roleset>
</frameset>
