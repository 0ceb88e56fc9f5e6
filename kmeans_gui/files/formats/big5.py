"""Big5 as Windows writes it, with Hong Kong's characters and the ones that users draw for rare names."""

import codecs

NAMES = ("big5", "big5hkscs", "cp950")

# Where Windows puts users' own characters: lowest first byte, highest first byte, first code point.
_OWN = ((0xFA, 0xFE, 0xE000), (0x8E, 0xA0, 0xE311), (0x81, 0x8D, 0xEEB8))
_SECOND_BYTES = bytes([*range(0x40, 0x7F), *range(0xA1, 0xFF)])


def decoder() -> codecs.IncrementalDecoder:
    return codecs.getincrementaldecoder("cp950")("rare_big5")


def _rare_character(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    pair, end = error.object[error.start : error.start + 2], error.start + 2
    if "\ufffd" not in (character := pair.decode("big5hkscs", "replace")):
        return character, end
    for lowest, highest, start in _OWN:
        if lowest <= pair[0] <= highest and pair[1:] and pair[1] in _SECOND_BYTES:
            return chr(start + (pair[0] - lowest) * len(_SECOND_BYTES) + _SECOND_BYTES.index(pair[1])), end
    raise error


codecs.register_error("rare_big5", _rare_character)
