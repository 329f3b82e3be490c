from io import BytesIO

import pytest
from PIL import Image, ImageFile
from support.libraries import write_library

from regelwerk import check


def picture(size, kind="PNG"):
    stream = BytesIO()
    Image.linear_gradient("L").resize(size).save(stream, kind)
    return stream.getvalue()


def told(folder, content):
    rules = write_library(folder, {"library.yaml": "format: 1\ntitle: Club\nlogo: l.png\n", "l.png": content})
    return [(found.code, found.place.line) for found in check(rules)]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_only_a_whole_picture_passes(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    whole = picture((200, 100), kind)
    assert told(tmp_path, whole) == []
    for broken in (whole[:10], whole[: len(whole) // 2]):
        assert told(tmp_path, broken) == [("bad-logo", 3)]


@pytest.mark.parametrize("size", [(5001, 100), (3000, 1)])
def test_a_picture_that_cannot_be_scaled_is_refused(tmp_path, size):
    assert told(tmp_path, picture(size)) == [("bad-logo", 3)]
