"""Invented reports, in each form that can be imported."""

import json

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from caiwen.ingest.importer import import_paths
from caiwen.ingest.options import Options


def annual(company="星河酒业", code="609001", year=2020, revenue="91,234.56", auditor="正衡"):
    """Pages of lines. A list is a table's row."""
    return [
        [f"公司代码：{code} 公司简称：{company}", f"{company}股份有限公司", f"{year}年年度报告", f"{year + 1}年4月"],
        [
            "第一节 公司简介",
            "一、其他有关资料",
            ["会计师事务所名称", f"{auditor}会计师事务所"],
            ["电子信箱", "ir@example.com"],
        ],
        [
            "第二节 经营情况讨论与分析",
            "一、主要会计数据",
            "单位：万元",
            ["项目", f"{year}年", f"{year - 1}年"],
            ["营业收入", revenue, "80,000.10"],
            ["销售费用", "4,321.00", "5,678.00"],
        ],
        [
            "二、收入分析",
            "报告期内营业收入增长，主要系高端白酒提价所致。",
            "三、员工情况",
            ["在职员工的数量合计", "1,208"],
        ],
        ["四、可能面对的风险", "1、原料风险", "高粱歉收会推高成本。", "2、渠道风险", "经销商较为集中。"],
        ["五、经营计划", f"{year + 1}年，公司计划新建两座酒窖。"],
    ]


def finglm(path, pages):
    records = [
        {"page": page, "allrow": 0, "type": "excel" if isinstance(line, list) else "text", "inside": str(line)}
        for page, lines in enumerate(pages, 1)
        for line in lines
    ]
    path.write_text("\n".join(json.dumps(each, ensure_ascii=False) for each in records), encoding="utf-8")
    return path


def pdf(path, pages, password=None):
    """In English, which needs no embedded font."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = {NameObject("/F"): DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})}
    for lines in pages:
        page, stream = writer.add_blank_page(600, 800), DecodedStreamObject()
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject(fonts)})
        stream.set_data(f"BT /F 10 Tf 14 TL 50 750 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page.replace_contents(stream)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(path)
    return path


def imported(database, *paths, **options):
    return import_paths(paths, database, Options(**options)).outcomes
