"""Class lists as they come out of spreadsheets, school systems and e-mail."""

import pytest

from workbench.classroom.pasted_names import entries_of, name_columns, read_sheet
from workbench.errors import WorkbenchError

THREE = ["Ann Lee", "José de la Cruz", "Zoë O'Neil-Roy"]


def entries(text):
    sheet = read_sheet(text)
    return entries_of(sheet, name_columns(sheet))


def names(text):
    return [entry.name for entry in entries(text) if entry.name]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{first} {last}"),
        ("", "  {first}\u00a0 {last}\t\r\n"),
        ("", "{n}. {first} {last}"),
        ("", "{first} {last} <s{n}@school.test>"),
        ("", "{first} {last}, s{n}@school.test"),
        ("", "{last}, {first}"),
        ("", '"{last}, {first}"'),
        ("", "{first}\t{last}"),
        ("", "{first},{last}"),
        ("", "{n}, {first}, {last}"),
        ("", '{n},"{last}, {first}",s{n}@school.test'),
        ("", "\t{n}\t{first} {last}\tF\t7B"),
        ("", "{first} {last}\tScience"),
        ("\ufeffName\n", "{first} {last}"),
        ("Name\n", "{last},{first}"),
        ("Period 3\n\nStudent name\n", "{last}, {first}"),
        ("Last, First\n", "{last}, {first}"),
        ("First name, Last name\n", "{first}, {last}"),
        ("Surname\tForename\tEmail\n", "{last}\t{first}\ts{n}@school.test"),
        ("Year 7 maths\t\t\n\t\t\nID\tlast_name\tFirstName\n", "{n}\t{last}\t{first}"),
        ("Teacher:\tMs Roe\nName\tSurname\n", "{first}\t{last}"),
        ("Parent name\tStudent's name\n", "Parent {last}\t{first} {last}"),
        ("Name\tFirst name\n", "{first} {last}\t{first}"),
        ("Nr.;Name;Vorname\n", "{n};{last};{first}"),
        ("Nom;Prénom\n", "{last};{first}"),
        ("Tunnus\tOppilas\n", "{n}\t{first} {last}"),
        ('"Student","Notes"\n', '"{last}, {first}","Said ""hi"",\nthen left"'),
    ],
)
def test_the_same_students_in_many_forms(top, row):
    parts = (name.split(" ", 1) for name in THREE)
    text = top + "\n".join(
        row.format(n=n, first=first, last=last) for n, (first, last) in enumerate(parts, 1)
    )
    assert names(text) == THREE
    assert [entry.remark for entry in entries(text) if entry.name] == [""] * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("姓\t名\n山田\t太郎\n佐藤\t花子", ["山田 太郎", "佐藤 花子"]),
        ("이름\n김민준\n이서연", ["김민준", "이서연"]),
        ("Фамилия;Имя\nИванова;Анна", ["Анна Иванова"]),
        ("\u200fالاسم\nليلى حسن\nعلی\u200cرضا", ["ليلى حسن", "علی\u200cرضا"]),
        ("कमल\nकोमल\nकमला", ["कमल", "कोमल", "कमला"]),
        ("Jose\u0301\nJosé", ["José"]),
        ("King, Martin, Jr.\nBo Chen, III\nLee, Ann", ["Martin King Jr.", "Bo Chen III", "Ann Lee"]),
        ("Ann Lee, Bo Chen, Cy Diaz", ["Ann Lee", "Bo Chen", "Cy Diaz"]),
        ("Ann Lee <a@s.test>; Bo Chen <b@s.test>", ["Ann Lee", "Bo Chen"]),
        ('Robert "Bo" Chen', ['Robert "Bo" Chen']),
        ("1\tAnn\tLee\n2\tBo\tChen\nCy Diaz", ["Ann Lee", "Bo Chen", "Cy Diaz"]),
        ("Maths\nAnn\tLee\nBo\tChen", ["Ann Lee", "Bo Chen"]),
        ("Name\tClass\nAnn\t7B\nName\tClass\nBo\t7B", ["Ann", "Bo"]),
        ("Ann\tLee\nChristian\tRoy\nGiven\tDube", ["Ann Lee", "Christian Roy", "Given Dube"]),
        ("Ann Lee\tStudent\nBo Chen\tStudent", ["Ann Lee", "Bo Chen"]),
        ("Last,First\nde\tla Cruz,Ana\nChen,Bo", ["Ana de la Cruz", "Bo Chen"]),
        ("a@s.test\nb@s.test", []),
    ],
)
def test_scripts_and_odd_lines(text, expected):
    assert names(text) == expected


def test_a_repeated_row_is_one_student_and_namesakes_are_two():
    found = entries("1\tSam Lee\ta@s.test\n\n2\tsam  lee\tA@s.test\n3\tSam Lee\tb@s.test")
    assert [(entry.row.line, entry.name) for entry in found] == [(1, "Sam Lee"), (3, ""), (4, "Sam Lee")]
    assert "Repeats line 1" in found[1].remark
    assert "second student" in found[2].remark
    assert names("101\tSam Lee\n102\tSam Lee") == ["Sam Lee"] * 2


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Ann\nTotal: 1", "is this a name?"),
        ("Ann\nJos\ufffd", "letters were lost"),
        ("Ann\nJosÃ©", "letters were lost"),
        ('Ann\n"Bo\nCy"', "several lines"),
        ("ID,Name\n1,Ann\n2,Chen, Bo", "more cells"),
        ("Ann\tLee\nBo\t\nCy\t", "missing"),
        ("Ann\n" + "W" * 61, "Longer than 60"),
        ("Ann\n---", "No name"),
    ],
)
def test_what_is_doubtful_is_pointed_out(text, remark):
    assert remark in entries(text)[-1].remark


def test_the_teacher_can_choose_other_columns():
    assert [entry.name for entry in entries_of(read_sheet("Lee\tAnn\nChen\tBo"), [1, 0])] == [
        "Ann Lee",
        "Bo Chen",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\t\n", "Paste the names"),
        ('Ann\n"Bo\nCy', "Line 2 has a quotation mark"),
        ("Ann\n" * 401, "200 students"),
        ("A" * 200_001, "too much text"),
    ],
    ids=range(4),
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(WorkbenchError, match=message):
        read_sheet(text)


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("Period Three\nAnn Lee\nBen Wu\nTotal", ["Period Three", "Total"]),
        ("Ann Lee, Ben Wu", ["Ben Wu Ann Lee"]),
        ("Ann\tMay\tLee\nBen\tJo\tWu", ["Ann May", "Ben Jo"]),
    ],
)
def test_a_doubtful_reading_says_so(text, doubted):
    assert [entry.name for entry in entries(text) if entry.remark.startswith("Check")] == doubted


def test_a_column_of_attendance_is_no_part_of_a_name():
    assert names("Ann Lee\tPresent\nBen Wu\tAbsent") == ["Ann Lee", "Ben Wu"]
