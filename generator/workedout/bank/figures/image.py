"""An author's own picture, read from inside the bank's folder."""

import io
import warnings
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from workedout.bank.figures.base import Spec, text_of
from workedout.bank.figures.safe_svg import safe_svg
from workedout.document import Text
from workedout.document.figures.diagrams import Image
from workedout.errors import InputError
from workedout.inputs.files import read_bytes
from workedout.inputs.model import ReadBy
from workedout.inputs.source import Source

_MOST_PIXELS = 25_000_000
_WIDEST, _TALLEST = 596, 500


def _read_image(name: object, source: Source) -> Image:
    if not isinstance(name, str):
        raise InputError("This is not a file's name.", "Write one, such as images/cube.png.")
    path = source.path_of(name)
    content = read_bytes(path, source.within or source.folder)
    return safe_image(content, is_svg=path.suffix.lower() == ".svg")


def safe_image(content: bytes, *, is_svg: bool) -> Image:
    if is_svg:
        content, width, height = safe_svg(content)
        return Image(content, "image/svg+xml", width, height)
    return _read_bitmap(content)


def _read_bitmap(content: bytes) -> Image:
    from PIL import Image as Pillow
    from PIL import ImageFile, ImageOps

    too_large = InputError(f"The picture has over {_MOST_PIXELS:,} pixels.", "Scale it down.")
    # Importing WeasyPrint turns this on, and half a picture would then pass for a whole one.
    was_lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Pillow.open(io.BytesIO(content), formats=["PNG", "JPEG"])
            if picture.width * picture.height > _MOST_PIXELS:
                raise Pillow.DecompressionBombError
            has_exif, is_png = bool(picture.getexif()), picture.format == "PNG"
            upright = ImageOps.exif_transpose(picture)
            if has_exif:
                # A camera's notes say which way is up, and often where the photographer stood.
                saved = io.BytesIO()
                upright.save(saved, "PNG" if is_png else "JPEG", quality=90, exif=b"")
                content = saved.getvalue()
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        remedy = "Save it again as PNG or JPEG, or as SVG with a name that ends in .svg."
        raise InputError("The file is not a whole PNG or JPEG picture.", remedy) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient
    return Image(content, "image/png" if is_png else "image/jpeg", *upright.size)


class ImageSpec(Spec):
    kind: Literal["image"]
    file: Annotated[Image, ReadBy(_read_image, {"type": "string"}, opens_files=True)]
    width: int | None = Field(default=None, ge=20, le=600)

    def drawing(self) -> Image:
        width, height = self.file.width, self.file.height
        scale = self.width / width if self.width else min(1, _WIDEST / width, _TALLEST / height)
        return replace(self.file, width=width * scale, height=height * scale)

    def description(self) -> Text:
        return text_of(self.caption)
