"""Makes the fonts of exported pictures from Noto Sans CJK, with fontTools.

Its one argument is the folder that has NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc.
"""

import subprocess
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "webapp" / "export" / "fonts"
_KOREAN_FACE = 1
_SYMBOLS = "\xa0·×÷≤≥°²α−–—‘’“”…≈←↑→↓↖↗↘↙"  # noqa: RUF001


def characters() -> str:
    """ASCII, and the 2,350 everyday syllables of KS X 1001."""
    codes = (bytes([high, low]) for high in range(0xB0, 0xC9) for low in range(0xA1, 0xFF))
    return "".join(map(chr, range(0x20, 0x7F))) + _SYMBOLS + b"".join(codes).decode("euc-kr")


if __name__ == "__main__":
    for weight in ("Regular", "Bold"):
        subprocess.run(
            [
                *(sys.executable, "-m", "fontTools.subset"),
                Path(sys.argv[1], f"NotoSansCJK-{weight}.ttc"),
                f"--font-number={_KOREAN_FACE}",
                f"--text={characters()}",
                *(
                    "--no-hinting",
                    "--desubroutinize",
                    "--layout-features=",
                    "--drop-tables+=GSUB,GPOS,BASE,VORG,vhea,vmtx",
                    "--name-IDs=*",
                ),
                f"--output-file={TARGET / weight.lower()}.otf",
            ],
            check=True,
        )
