from caiwen.agents.resources import resources
from caiwen.language.tagger import tag
from caiwen.memory.masking import masked


def test_things_times_and_numbers_are_masked(caiwen):
    index = resources(caiwen.settings).index
    one, other = (tag(each, index) for each in ("星河酒业2020年有几天涨幅超过5%？", "609002 2021年3月有几天涨幅超过2%"))
    assert masked(one) == masked(other)
    assert [word for word in masked(one).split() if "{" in word] == ["{share}", "{time}", "{number}"]


def test_the_nearest_corrections_are_alike_in_shape_rather_than_in_subject(caiwen):
    for question in (
        "云帆科技2021年的护城河宽度",
        "云帆科技2021年的护城河",
        "星河酒业在哪里举办过哪些品酒大会和新品发布会",
    ):
        caiwen.correct("SELECT 1", question)
    opened = resources(caiwen.settings)
    tags = tag("星河酒业2020年的护城河", opened.index)
    assert [each.id for each in opened.corrections.nearest(tags, 5)] == [2, 1]
    assert [each.id for each in opened.corrections.nearest(tags, 1)] == [2]
