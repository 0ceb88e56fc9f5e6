"""Ordinary files in any script open with no question, and a doubtful one is asked about."""

import random

import pytest

from kmeans_gui.files.formats import decoding
from kmeans_gui.files.formats.decoding import UnsureEncoding
from kmeans_gui.files.options import Ambiguous
from tests.files.support import read

NAMES = {
    "cp1252": "Chloé Pérez Muñoz Björn Søren Günther Élodie Núñez Zoë Inês Weiß Anna Peter Smith Lee Brown",
    "cp1250": "Łukasz Paweł Małgorzata Michał Bożena Wójcik Dąbrowski Woźniak Zając Król Jabłoński Nowak",
    "cp1253": "Γιώργος Μαρία Νίκος Ελένη Κώστας Σοφία Δημήτρης Νικολάου Γεωργίου Ιωάννου",
    "gbk": "王伟 李秀英 张敏 刘洋 陈静 杨丽华 黄强 赵磊 周子轩 吴艳 徐浩然 孙娟",
    "cp950": "陳怡君 林志豪 黃雅婷 張家豪 李淑芬 王俊傑 吳佩珊 劉建宏 蔡宜君 楊承恩",
    "cp949": "김민준 이서연 박지우 최현우 정수빈 강도윤 조예은 윤하영 장진호 임성희",
    "cp1251": "Иванов Петрова Смирнов Кузнецова Попов Шевченко Юлия Олег Игорь Волков",
    "koi8_r": "Иванов Петрова Смирнов Кузнецова Попов Шевченко Юлия Олег Игорь Волков",
}


def sheet(names):
    return "name,exam\r\n" + "".join(f"{name},{40 + row % 53}\r\n" for row, name in enumerate(names))


@pytest.mark.parametrize("encoding", NAMES)
def test_a_class_list_opens_with_no_question(tmp_path, encoding):
    chance = random.Random(0)
    for _ in range(8):
        names = chance.sample(NAMES[encoding].split(), 8)
        assert read(tmp_path, sheet(names).encode(encoding)).table.columns[0].cells.to_list() == names


@pytest.mark.parametrize(("word", "encoding"), [("缺考", "gbk"), ("缺考", "cp950"), ("£", "cp1252"), ("°C", "cp1252")])
def test_one_word_many_times_over(tmp_path, word, encoding):
    assert read(tmp_path, sheet([word] * 40).encode(encoding)).table.columns[0].cells[0] == word


def test_turkish_is_read_under_its_own_header(tmp_path):
    names = ["Ayşe Yılmaz", "Çağlar Şahin", "Gökhan Aydın", "Barış Doğan"]
    data = sheet(names).replace("name,exam", "Adı Soyadı,Yazılı").encode("cp1254")
    assert read(tmp_path, data).table.columns[0].cells.to_list() == names


def test_where_a_word_is_too_little_the_readings_are_shown(tmp_path):
    data = sheet(["Ann", "郭芬"]).encode("gbk")
    with pytest.raises(UnsureEncoding, match=r"郭芬 \(gb18030\)") as asked:
        read(tmp_path, data)
    assert asked.value.option == "encoding"
    assert len(asked.value.readings) > 1
    for encoding, words in asked.value.readings.items():
        assert read(tmp_path, data, encoding=encoding).table.columns[0].cells[1] == words


@pytest.mark.parametrize("encoding", ["utf-16", "gbk", "cp950"])
def test_a_file_of_many_blocks(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(decoding, "_BLOCK", 7)
    names = NAMES["cp950"].split()
    assert read(tmp_path, sheet(names).encode(encoding), encoding=encoding).table.columns[0].cells.to_list() == names


def test_one_flaw_does_not_garble_a_whole_file(tmp_path):
    with pytest.raises(Ambiguous, match="Line 14 has a character that is not valid utf_8"):
        read(tmp_path, sheet(NAMES["gbk"].split()).encode() + b"Ren\xe9,50\r\n")
