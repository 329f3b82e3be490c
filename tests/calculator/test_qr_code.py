"""The site's QR codes under Node, held to segno's capacities and patterns and read back by ZXing."""

import json
import random
import subprocess

import zxingcpp
from PIL import Image, ImageOps
from segno import consts

from regelwerk.resources import SITE

RUN = (
    "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0)).map((text) => QrCode.rows(text))))"
)


def rows_of(texts):
    script = (SITE / "assets/storage/qr.js").read_text() + RUN
    run = subprocess.run(["node", "-e", script], input=json.dumps(texts), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def scanned(rows):
    image = Image.frombytes("L", (len(rows),) * 2, bytes(0 if dot == "1" else 255 for dot in "".join(rows)))
    image = ImageOps.scale(ImageOps.expand(image, 4, 255), 2, Image.Resampling.NEAREST)
    (code,) = zxingcpp.read_barcodes(image, zxingcpp.BarcodeFormat.QRCode, is_pure=True)
    # A decoder would forgive wrong modules; here it may use none of the error correction.
    assert code.extra["UEC"] == 1
    return code.bytes.decode()


def test_every_version_is_read_back_when_full():
    lots = random.Random(1)
    bits = [consts.SYMBOL_CAPACITY[version][consts.ERROR_LEVEL_L] for version in range(1, 41)]
    lengths = [room // 8 - (2 if version < 10 else 3) for version, room in enumerate(bits, 1)]
    texts = ["".join(lots.choices("abcXYZ019-_/#=", k=length)) for length in lengths]
    for version, (text, rows) in enumerate(zip(texts, rows_of(texts), strict=True), 1):
        assert len(rows) == 17 + 4 * version
        assert scanned(rows) == text
        for centre in consts.ALIGNMENT_POS[version - 2][1:] if version > 1 else ():
            assert rows[-7][centre - 2 : centre + 3] == "10101"


def test_padding_umlauts_and_a_text_that_is_too_long():
    texts = ["a", "Jürgen ♠", "x" * 18, "x" * 231]
    *fitting, too_long = rows_of([*texts, "x" * 2954])
    assert [scanned(rows) for rows in fitting] == texts
    assert too_long is None
