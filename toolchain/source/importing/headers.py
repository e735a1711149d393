"""The headers that designers give their columns, in five languages."""

import re
from functools import lru_cache

from toolchain.source.ids import slug

# For each role, its headers by language. Of two columns with one role, the earlier header wins.
# "Number", "No." and "#" are left out: they are as often a serial or a rank as a quantity.
_HEADERS = {
    "name": {
        "en": "name card_name cardname title card_title card names",
        "zh": "名称 卡名 牌名 名字 卡牌名称 卡牌名 卡片名称 标题 名稱 卡牌名稱 標題 姓名 卡牌",
        "fr": "nom nom_de_la_carte nom_de_carte titre carte",
        "de": "kartenname titel bezeichnung karte",
        "es": "nombre nombre_de_la_carta nombre_de_carta titulo carta",
    },
    "text": {
        "en": "text card_text rules_text rule_text effect_text effect effects rules rule ability"
        " abilities card_effect card_ability body description card_description desc",
        "zh": "效果 卡牌效果 效果描述 技能描述 文本 卡牌文本 文字 规则 規則 描述"
        " 卡牌描述 技能 说明 說明 内容 內容",
        "fr": "texte texte_de_la_carte effet effets regle regles capacite",
        "de": "kartentext regeltext effekt wirkung fahigkeit beschreibung",
        "es": "texto texto_de_la_carta efecto efectos reglas habilidad descripcion",
    },
    "copies": {
        "en": "copies quantity qty count card_count number_of_copies number_of_cards num_copies"
        " no_of_copies of_copies of_cards qty_in_deck copies_in_deck how_many amount",
        "zh": "数量 张数 份数 卡牌数量 牌数 數量 張數 份數",
        "fr": "quantite qte exemplaires nombre_dexemplaires nombre_de_cartes nb_exemplaires nb",
        "de": "anzahl menge stuckzahl stuck kopien exemplare",
        "es": "cantidad copias cant unidades ejemplares numero_de_copias",
    },
    "cost": {
        "en": "cost",
        "zh": "费用 花费 消耗 費用",
        "fr": "cout",
        "de": "kosten",
        "es": "coste costo",
    },
    "type": {
        "en": "type card_type",
        "zh": "类型 类别 种类 類型",
        "de": "typ kartentyp",
        "es": "tipo",
    },
    "deck": {"en": "deck", "zh": "牌堆 牌组 卡组", "fr": "paquet", "de": "stapel", "es": "mazo"},
    "flavor": {"en": "flavor flavour flavor_text flavour_text", "zh": "风味 风味文字 背景故事"},
    "subtitle": {
        "en": "subtitle",
        "zh": "副标题",
        "fr": "sous_titre",
        "de": "untertitel",
        "es": "subtitulo",
    },
    "art": {
        "en": "art image picture artwork illustration img",
        "zh": "图片 插图 插画",
        "de": "bild",
        "es": "imagen",
    },
    "color": {"en": "color colour", "zh": "颜色", "fr": "couleur", "de": "farbe"},
    "id": {"en": "id card_id", "zh": "编号 序号 編號"},
    "kind": {"en": "kind"},
    "tags": {"en": "tags"},
}
_KNOWN = {
    header: (role, language)
    for role, languages in _HEADERS.items()
    for language, headers in languages.items()
    for header in headers.split()
}
_RANKS = {header: rank for rank, header in enumerate(_KNOWN)}
_LANGUAGES = {
    **{code: code for code in ("en", "zh", "fr", "de", "es", "it", "pt", "ja", "ko", "ru")},
    **{"cn": "zh", "中文": "zh", "chinese": "zh", "英文": "en", "english": "en"},
}
_NOTE = re.compile(r"[(（\[].*")
_LONGEST = 60
UNSURE_QUANTITIES = ("", "number", "num", "no", "n", "x", "nr", "numero", "total")
TOTALS = (
    "total",
    "totals",
    "sum",
    "subtotal",
    "grand_total",
    "合计",
    "总计",
    "小计",
    "summe",
    "gesamt",
)


@lru_cache(maxsize=4096)
def _lookup(header: str) -> tuple[str, str]:
    """The known header that `header` is a form of, and the language that it asks for."""
    whole = slug(header)
    stem, _, last = whole.rpartition("_")
    if last in _LANGUAGES and stem in _KNOWN and whole not in _KNOWN:
        return stem, _LANGUAGES[last]
    forms = (whole, whole.replace("_", ""), slug(_NOTE.sub("", header)))
    return next((form for form in forms if form in _KNOWN), ""), ""


def role_of(header: str) -> tuple[str, str]:
    """What a column with this header holds and in which language: `Name (zh)` is (name, zh)."""
    known, language = _lookup(header) if len(header) <= _LONGEST else ("", "")
    return (_KNOWN[known][0], language) if known else ("", "")


def rank_of(header: str) -> int:
    return _RANKS.get(_lookup(header)[0], len(_RANKS))


def written_in(header: str) -> str:
    """The language of the header's own word."""
    return _KNOWN.get(_lookup(header)[0], ("", ""))[1]
