from dataclasses import fields
from datetime import date

import pytest
from PIL import Image

from sandbox import api
from sandbox.cli import main
from sandbox.files import crash_log
from sandbox.files.exhibit_file import TEMPLATE, ExhibitSettings, change_exhibit, read_exhibit
from sandbox.files.exhibit_records import add_visits, settings_for_opening, visits_path
from sandbox.files.toml_files import read_table


@pytest.fixture
def file(tmp_path):
    def file(text, encoding="utf-8"):
        (path := tmp_path / "exhibit.toml").write_bytes(text.encode(encoding))
        return path

    return file


def test_the_commented_file_has_every_setting_at_its_usual_value():
    assert read_exhibit(TEMPLATE) == (ExhibitSettings(), [])
    assert set(read_table(TEMPLATE)) == {field.name for field in fields(ExhibitSettings)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_staff_save_it(file, tmp_path, encoding):
    (tmp_path / "é.txt").write_text("sfh\nffg\n")
    api.train(["SFG"], 10).save(tmp_path / "a.thinice")
    Image.new("RGB", (30, 20)).save(tmp_path / "logo.jpg")
    lines = [
        'title = { fr = "École" }',
        "logo = 'logo.jpg'",
        'lakes = [\'é.txt\', "a.thinice", "SF/HG", """\r\nSW\r\nFG"""]',
        "pin = 2468",
    ]
    settings, mistakes = read_exhibit(file("\r\n".join(lines), encoding))
    assert not mistakes and settings.pin == "2468" and settings.logo == str(tmp_path / "logo.jpg")
    assert settings.lakes == (("SFH", "FFG"), ("SFG",), ("SF", "HG"), ("SW", "FG"))
    assert (settings.title_in("fr"), settings.title_in("en")) == ("École", "")


MISTAKES = {
    'titel = "x"': "titel is not a field",
    "rows = 20": "rows: The value must be from 3 to 9",
    "volume = nan": "volume:",
    'sound = "yes"': "in the form sound = false",
    'languages = ["en", "it"]': "'it' is not one of",
    "languages = []": "number of languages",
    'activities = ["races"]': "'races' is not one of",
    'lakes = ["SHG"]': "lake 1: An exhibit's lake needs",
    'lakes = ["SG", "gone.txt"]': "lake 2: Cannot read",
    'lakes = ["SFFFFFFFFFFFFG"]': "1 × 14",
    "logo = 'exhibit.toml'": "not a whole PNG",
    'title = "a\\u0000"': "one line",
    'title = "Polar 企鵝"': "cannot show 企 鵝",
    'pin = "12"': "4 to 12 digits",
    "title = Penguins": "line 1",
}


@pytest.mark.parametrize(("line", "named"), MISTAKES.items())
def test_the_check_names_a_mistake(file, capsys, line, named):
    assert main(["exhibit", str(file(line)), "--check"]) == 2
    assert named in capsys.readouterr().err


def test_the_check_names_all_mistakes_at_once_and_passes_a_new_file(file, tmp_path, capsys):
    assert main(["exhibit", str(file("rows = 1\ncolumns = 1")), "--check"]) == 2
    assert "rows" in (said := capsys.readouterr().err) and "columns" in said
    path = str(tmp_path / "new.toml")
    codes = [main(["exhibit", path, option]) for option in ("--new", "--check", "--new")]
    assert codes == [0, 0, 2]


@pytest.mark.parametrize(
    "text", ['pin = "0451"\nrows = 99', 'title = oops\npin = "0451"', "PIN: 0451", "pin = “0451”"]
)
def test_a_broken_file_is_logged_and_keeps_its_pin(file, text):
    assert settings_for_opening(file(text, "utf-16")).pin == "0451"
    log = crash_log.log_path().read_text()
    assert "exhibit.toml" in log and "0451" not in log


def test_a_file_that_has_gone_keeps_its_last_pin(file):
    settings_for_opening(path := file('pin = "2468"'))
    path.unlink()
    assert settings_for_opening(path).pin == "2468"
    assert settings_for_opening(file("rows = 4")).pin == ""


def test_a_change_keeps_comments_and_text_stays_text(file):
    path, title = file("# ours\nrows = 4  # small\n"), '"\\ é" # = ['
    change_exhibit(path, title=title)
    assert path.read_text().startswith("# ours\nrows = 4  # small\n")
    assert read_exhibit(path) == (ExhibitSettings(title=title, rows=4), [])


def test_visits_are_counted_by_the_day_and_nothing_is_lost():
    for day in (1, 1, 2):
        add_visits(date(2027, 3, day), 1)
    assert visits_path().read_text() == "date,visits\n2027-03-01,2\n2027-03-02,1\n"
    visits_path().write_bytes(b"date;visits\r\n01.03.2027;2\r\n2027-03-02;9")
    add_visits(date(2027, 3, 2), 1)
    assert visits_path().read_text() == "date;visits\n01.03.2027;2\n2027-03-02;10\n"


def test_the_log_is_bounded():
    for _ in range(1500):
        crash_log.note("x" * 5000)
    assert sum(path.stat().st_size for path in crash_log.log_path().parent.iterdir()) <= 2e6
