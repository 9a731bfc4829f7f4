"""Made-up names of people. Text has too few of them before verbs for a small model to learn where they end."""

from collections.abc import Iterable, Iterator
from random import Random

SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈"
    "姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤"
)
"""The hundred commonest, in order."""

GIVEN = (
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀兰霞平刚桂英华玉萍红玲芬燕彬鹏辉鑫浩宇凯健俊帆帅旭宁龙林欣婷雪琳晶妍"
    "倩颖佳嘉怡慧莹丹梅琴云莉凤洁建国文志海晓小春永庆德振家立东成新光天金学少正子思雨梦一博泽轩涵晨阳峰波斌飞亮"
)
PRONOUNS = ("他", "她")


def name(chance: Random) -> str:
    """A full name, a familiar one, or one that a court has made anonymous."""
    surname = SURNAMES[int(len(SURNAMES) * chance.random() ** 2)]
    first, second = chance.choices(GIVEN, k=2)
    forms = {
        surname + first: 35,
        surname + first + second: 35,
        surname + "某": 12,
        surname + "某某": 5,
        surname + "某" + chance.choice("甲乙丙" + first): 3,
        chance.choice("老小") + surname: 10,
    }
    return chance.choices(list(forms), list(forms.values()))[0]


def with_name(words: list[str], chance: Random) -> list[str]:
    """The words with a name in the place of the first 他 or 她."""
    first = next((at for at, word in enumerate(words) if word in PRONOUNS), None)
    return [name(chance) if at == first else word for at, word in enumerate(words)]


def with_names(sentences: Iterable[list[str]], chance: Random) -> Iterator[list[str]]:
    """The same for each sentence that has such a word."""
    return (with_name(words, chance) for words in sentences if any(word in PRONOUNS for word in words))


def around_names(sentences: Iterable[list[str]], chance: Random) -> Iterator[list[str]]:
    """A name for each 他 and 她, with the word before it and the two after it."""
    for words in sentences:
        for at in (at for at, word in enumerate(words) if word in PRONOUNS):
            yield [*words[max(at - 1, 0) : at], name(chance), *words[at + 1 : at + 3]]
