import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caiwen import limits
from caiwen.catalog.dictionary import ColumnEntry, read_dictionary
from caiwen.errors import InputError

EXAM = Path(__file__).parents[2] / ".." / "shared" / "exam"
TABLE_HEADINGS = ["库名中文", "库名英文", "表英文", "表中文", "表描述"]
COLUMN_HEADINGS = ["table_name", "column_name", "column_description", "注释", "Annotation", None]
TABLES = [
    ["果园库", "OrchardDB", "LC_Fruit", "水果", " 1.每种水果一行。_x000D_\n2.每年更新。 "],
    ["果园库", "OrchardDB", "LC_Tree", "果树名录", "每棵树一行。"],
]
COLUMNS = [
    ["LC_Fruit", "Price", "其中:售价(元)1"],
    ["LC_Fruit", "Ripe", "是否成熟", "是否成熟（Ripe），该字段固定以下常量：1-是；0-否", "Whether it is ripe"],
    ["LC_Tree", "id", "ID"],
]
CATEGORY = "种类(Kind)与(CT_SystemConst)表中的DM字段关联，"
LISTED = "，得到种类的具体描述："
FRUIT = {1: "苹果", 2: "梨"}


def save(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def workbook(folder, columns=COLUMNS):
    return save(
        folder / "字典.xlsx", {"库表关系": [TABLE_HEADINGS, *TABLES], "表字段信息": [COLUMN_HEADINGS, *columns]}
    )


def fruit_columns(folder, *rows):
    return read_dictionary(workbook(folder, [["LC_Fruit", *row] for row in rows]))["lc_fruit"].columns


def test_a_workbook_gives_tables_and_columns_by_lower_case_name(tmp_path):
    dictionary = read_dictionary(workbook(tmp_path))
    fruit = dictionary["lc_fruit"]
    assert (fruit.label, fruit.database, fruit.description) == ("水果", "orcharddb", "1.每种水果一行。\n2.每年更新。")
    assert fruit.columns == {
        "price": ColumnEntry("售价", "yuan"),
        "ripe": ColumnEntry("是否成熟", codes={1: "是", 0: "否"}),
    }
    assert list(dictionary["lc_tree"].columns) == ["id"]


@pytest.mark.parametrize(
    ("written", "label", "unit"),
    [
        ("一、果园收入", "果园收入", None),
        ("##加:运费(万元)", "运费", "wan_yuan"),
        ("减：损耗（%）111", "损耗", "percent"),
        ("1.1)合作社股份(股)(计算)", "合作社股份(计算)", "shares"),
        ("2.4其他(元/股)", "其他", "yuan"),
        ("(二)按产地", "按产地", None),
        ("b.农户持股(万股)", "农户持股", "wan_shares"),
        ("*保存期(月)", "保存期", "months"),
        ("补贴(含税/人民币元)", "补贴(含税)", "yuan"),
        ("产量1", "产量", None),
        ("5日均价(60日)", "5日均价(60日)", None),
        ("加权均价", "加权均价", None),
        ("A股代码", "A股代码", None),
        ("No description available", "", None),
        (None, "", None),
    ],
)
def test_labels_are_cleaned(tmp_path, written, label, unit):
    assert fruit_columns(tmp_path, ["Kind", written])["kind"] == ColumnEntry(label, unit)


def test_a_numbered_column_keeps_its_number(tmp_path):
    assert fruit_columns(tmp_path, ["Farm1", "产地1"])["farm1"].label == "产地1"


@pytest.mark.parametrize("label", ["国别(元)", "No description available"])
def test_the_name_that_opens_the_note_wins(tmp_path, label):
    column = fruit_columns(tmp_path, ["Kind", label, "产地(大区)（Kind）：以采摘地为准。"])["kind"]
    assert (column.label, column.note) == ("产地(大区)", "以采摘地为准。")


@pytest.mark.parametrize(
    ("note", "codes", "prose"),
    [
        (f"{CATEGORY}令LB = 7{LISTED}1-苹果，2-梨。", FRUIT, ""),
        (f" {CATEGORY}令LB=7 and DM in (1,2,,3){LISTED}1-苹果，2-梨，...  ", FRUIT, ""),
        (f"{CATEGORY}令LB = 7 AND DM NOT IN (3,4) AND DM<>5{LISTED}1-苹果，2-梨。收起", FRUIT, ""),
        (f"{CATEGORY}令LB = 7 AND DM LIKE '1%'{LISTED} 1-苹果 2-梨", FRUIT, ""),
        (f"{CATEGORY}令“LB=7”，得到种类的具体描述。1-苹果，2-梨。旧数据没有种类。", FRUIT, "旧数据没有种类。"),
        (f"{CATEGORY}令LB=“7”{LISTED}\n1-苹果；\n2-梨\n每年核对", FRUIT, "每年核对"),
        (f"种类与CT_SystemConst表中的DM字段关联，令LB = 7{LISTED}1-苹果，2-梨，未知时留空。", FRUIT, "未知时留空。"),
        ("种类(Kind)：关联系统常量表，LB=7，DM IN (1-苹果，2-梨)。混装按多数计。", FRUIT, "混装按多数计。"),
        (f"{CATEGORY}令LB = 7 AND DM IN (1,2){LISTED}", {}, ""),
        ("种类（Kind）：当Farm=2时，与“系统常量表”的“代码（DM）”关联，“LB=7”", {}, ""),
        (
            (
                f"{CATEGORY}令LB = 7{LISTED}4-晚熟(7-9月,10-11月)，"
                "35-1999-2001年=100，6-特级:A 类，7-甲、乙,丙，8-梨(大，小)。"
            ),
            {4: "晚熟(7-9月，10-11月)", 35: "1999-2001年=100", 6: "特级:A 类", 7: "甲、乙,丙", 8: "梨(大，小)"},
            "",
        ),
        (
            f"{CATEGORY}当Method=1000-仁果时，令LB=7{LISTED}1-苹果，2-梨。当Method为2000-核果时，令LB=7{LISTED}3-桃。",
            FRUIT | {3: "桃"},
            "",
        ),
        (f"{CATEGORY}令LB=7{LISTED}1000-仁果：1-苹果，2-梨；2000-核果：3-桃，4-杏。", FRUIT | {3: "桃", 4: "杏"}, ""),
        ("种类（Kind）：该字段固定以下常量：1-苹果 2-梨。", FRUIT, ""),
        (
            "种类（Kind）：固定以下常量：FCC00000A1 — 苹果、FCC00000AB — 梨。",
            {"FCC00000A1": "苹果", "FCC00000AB": "梨"},
            "",
        ),
        ("种类（Kind）：固定常量：1->苹果2->梨", FRUIT, ""),
        ("种类（Kind）的具体描述：1-苹果，2-梨。", FRUIT, ""),
        ("1-苹果", {1: "苹果"}, ""),
        ("按果形判断。1-苹果, 2-梨。每天更新。", FRUIT, "按果形判断。每天更新。"),
        ("1：苹果；2：梨", FRUIT, ""),
        ("种类(Kind)：1表示苹果；2表示梨", FRUIT, ""),
        ("看果皮是否发红。是返回1， 否返回2。", {1: "是", 2: "否"}, "看果皮是否发红。"),
        ("是返回1；否返回2", {1: "是", 2: "否"}, ""),
    ],
)
def test_code_lists(tmp_path, note, codes, prose):
    assert fruit_columns(tmp_path, ["Kind", "种类", note])["kind"] == ColumnEntry("种类", codes=codes, note=prose)


@pytest.mark.parametrize(
    "note",
    [
        "净重=毛重*(1-损耗率)，见注1",
        "1-损耗率*2",
        "覆盖：2019-2020年，2021-2022年另计。",
        "采摘时间：9:30，15:00各一次。",
        "1.先称重；\n2.再分级。",
        "卖给关联方(Buyer)的果品(Fruit)不计入。",
    ],
)
def test_prose_stays_prose(tmp_path, note):
    assert fruit_columns(tmp_path, ["Kind", "种类", note])["kind"] == ColumnEntry("种类", note=note)


@pytest.mark.parametrize(
    ("note", "joins", "prose"),
    [
        ("种类（Kind）：与“果树名录（LC_Tree）”中的“编号（ID）”关联，得到树龄、产地等。", ["lc_tree.id"], ""),
        ("种类(Kind)：与”果树名录(LC_Tree)“中的“编号(ID)关联。嫁接的按砧木计。", ["lc_tree.id"], "嫁接的按砧木计。"),
        ("与果树名录（LC_Tree）中的编号（ID）关联，与农场表（Farm）中的编号（No）关联", ["lc_tree.id", "farm.no"], ""),
        ("与LC_Tree表的ID字段关联。", ["lc_tree.id"], ""),
        ("种类(Kind)和果树名录(LC_Tree)中的ID关联", ["lc_tree.id"], ""),
        ("关联果树名录【LC_Tree】的编号[ID]", ["lc_tree.id"], ""),
        ("与“果树名录”中的“编号（ID）”关联。", ["lc_tree.id"], ""),
        (
            "当Wild=1、2时，与“果树(LC_Tree)”中的“编号(ID)”关联; 当0<Wild<=9时，与“灌木(LC_Bush)”中的“编号(ID)”关联。",
            ["lc_tree.id", "lc_bush.id"],
            "",
        ),
    ],
)
def test_joins(tmp_path, note, joins, prose):
    assert fruit_columns(tmp_path, ["Kind", "种类", note])["kind"] == ColumnEntry(
        "种类", joins=tuple(joins), note=prose
    )


def test_a_list_given_once_serves_its_group_of_columns(tmp_path):
    columns = fruit_columns(
        tmp_path,
        ["IfSweetestRW", "是否为一周最甜", "是返回1， 否返回2。"],
        ["IfSweetestRM", "是否为一月最甜"],
        ["SweetestTimes", "最甜次数"],
        ["IfSold", "是否为已售"],
    )
    assert [name for name, column in columns.items() if column.codes] == ["ifsweetestrw", "ifsweetestrm"]
    assert columns["ifsweetestrm"].codes == {1: "是", 2: "否"}


def test_a_note_that_belongs_to_another_column_is_dropped(tmp_path):
    note = "发货日(ShipDay)：1-次日，2-隔日。"
    columns = fruit_columns(tmp_path, ["LeastOrder", "起订金额(元)", note], ["ShipDay", "发货日"])
    assert columns["leastorder"] == ColumnEntry("起订金额", "yuan")


def test_repeats_stray_rows_and_merged_cells_change_nothing(tmp_path):
    expected = read_dictionary(workbook(tmp_path))
    price, ripe, tree = COLUMNS
    path = workbook(tmp_path, [price, ripe, [], ["LC_Fruit"], tree, [], ripe[:3], price])
    book = openpyxl.load_workbook(path)
    for cells in ("A2:A3", "A6:A7", "B6:B7", "C6:C7"):
        book["表字段信息"].merge_cells(cells)
    book.save(path)
    assert read_dictionary(path) == expected


def test_a_rearranged_workbook_reads_the_same(tmp_path):
    headings = [" Table_Name", "COLUMN NAME", "Column_Description ", "注释"]
    sheets = {
        "封面": [["果园数据"]],
        "Sheet2": [["字段一览"], [], *([None, *row] for row in [headings, *COLUMNS])],
        "Sheet1": [TABLE_HEADINGS[::-1], [], *(row[::-1] for row in TABLES)],
    }
    assert read_dictionary(save(tmp_path / "copy.dat", sheets)) == read_dictionary(workbook(tmp_path))


NOTE_PARTS = [
    *"1-，。；：()（）当时与的 \n²",
    "->",
    "返回",
    "表示",
    "关联",
    "具体描述",
    "常量：",
    "DM IN (",
    "Kind",
    "AB1",
]


@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(NOTE_PARTS), max_size=25).map("".join), min_size=20, max_size=20))
def test_any_note_can_be_read(tmp_path_factory, notes):
    rows = [[f"Kind{number}", "种类", note] for number, note in enumerate(notes)]
    columns = fruit_columns(tmp_path_factory.mktemp("notes"), *rows)
    assert len(columns) == len(notes)
    assert all(meaning for column in columns.values() for meaning in column.codes.values())


LONG_LABEL = "按照采摘当天的收购价格计算并且扣除运输途中损耗之后的全部果品的价值"
LISTING = "\n".join(
    ["=== orcharddb.lc_fruit 表结构 ===", f"{'列名':<20} {'注释':<30} {'数据示例':<50}", "-" * 100]
    + [
        f"{name:<20} {label:<30} {sample:<50}"
        for name, label, sample in [
            ("Price", "售价(元)1", "504.0"),
            ("AVeryLongNameThatOverflowsItsWidth", "No description available", "NULL"),
            ("Worth", f"{LONG_LABEL}(元)", "2019-01-03 12:00:00.000"),
            ("Story", "果园的 故事", "第一行\r\nSecond line of the sample"),
            ("Blank", "", "样例"),
        ]
    ]
    + ["", "=== orcharddb.lc_tree 表结构 ===", f"{'ID':<20} {'ID':<30} 1", ""]
)


@pytest.mark.parametrize(
    "content",
    [
        LISTING.encode(),
        LISTING.encode("utf-8-sig"),
        LISTING.encode("utf-16"),
        LISTING.encode("gb18030"),
        LISTING.replace("\n", "\r\n").encode(),
        ("果园的表\n\n" + "\n\n".join(line.rstrip() for line in LISTING.split("\n"))).encode(),
    ],
    ids=["plain", "bom", "utf-16", "gb18030", "crlf", "title-and-blank-lines"],
)
def test_a_listing_however_saved(tmp_path, content):
    (path := tmp_path / "tables.txt").write_bytes(content)
    dictionary = read_dictionary(path)
    assert {name: table.database for name, table in dictionary.items()} == dict.fromkeys(
        ["lc_fruit", "lc_tree"], "orcharddb"
    )
    assert dictionary["lc_fruit"].columns == {
        "price": ColumnEntry("售价", "yuan"),
        "averylongnamethatoverflowsitswidth": ColumnEntry(""),
        "worth": ColumnEntry(LONG_LABEL, "yuan"),
        "story": ColumnEntry("果园的 故事"),
        "blank": ColumnEntry(""),
    }


def zipped(path, content):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "no such file"),
        (Path.mkdir, "cannot be read"),
        (Path.touch, "is empty"),
        (lambda path: path.write_text("date,close\n2021-01-04,9.5\n"), "not a data dictionary"),
        (lambda path: path.write_bytes(bytes(range(256)) * 9), "not a data dictionary"),
        (lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600)), "save it as a plain .xlsx"),
        (lambda path: path.write_bytes(workbook(path.parent).read_bytes()[:900]), "damaged"),
        (lambda path: zipped(path, "text"), "not an .xlsx workbook"),
        (lambda path: save(path, {"库表关系": [TABLE_HEADINGS, *TABLES]}), "headings table_name"),
        (lambda path: path.write_bytes(bytes(limits.DICTIONARY_BYTES + 1)), "larger than the limit"),
        (lambda path: zipped(path, bytes(limits.DICTIONARY_BYTES + 1)), "unpacks to more than the limit"),
    ],
)
def test_anything_else_is_one_clear_error(tmp_path, make, message):
    make(path := tmp_path / "input.xlsx")
    with pytest.raises(InputError, match=message) as raised:
        read_dictionary(path)
    assert str(path) in str(raised.value)


@pytest.mark.skipif(not EXAM.exists(), reason="needs the full dictionary")
def test_the_full_workbook_and_listing_agree():
    book, listing = (read_dictionary(EXAM / name) for name in ("dictionary.xlsx", "source/all_tables_schema.txt"))
    assert {name: table.database for name, table in book.items()} == {n: t.database for n, t in listing.items()}
    assert [sum(len(table.columns) for table in each.values()) for each in (book, listing)] == [3397, 3423]
    assert sum(bool(column.joins) for table in book.values() for column in table.columns.values()) == 100
    adjusted = book["lc_incomestatementall"].columns["ifadjusted"]
    assert list(adjusted.codes) == [1, 2, 4, 5]
    assert replace(adjusted, codes={}, label="") == listing["lc_buyback"].columns["buybackpurpose"] == ColumnEntry()
