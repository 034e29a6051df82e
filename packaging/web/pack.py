#!/usr/bin/env python3
"""usage: pack.py FOLDER TOOLS LIBRARIES

Joins the WebAssembly programs with their JavaScript, as a site, as one file and for Node.js."""
import base64
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
STUDIO = SOURCE / "templates/studio"
WORDS = sorted(STUDIO.glob("words/*.json"))
WEB = SOURCE / "app/web"
FOLDER, TOOLS, LIBRARIES = (Path(argument).resolve() for argument in sys.argv[1:])
RESVG = TOOLS / "resvg/package"
PROGRAMS = {
    "bookgen": FOLDER / "wasm/bookgen.wasm",
    "pdftoppm": FOLDER / "wasm/pdftoppm.wasm",
    "resvg": RESVG / "index_bg.wasm",
}
TYPES = {".ttf": "font/ttf", ".svg": "image/svg+xml"}


def bundle(entry: Path, *options: str) -> str:
    aliases = {
        "bookgen-program": FOLDER / "wasm/bookgen.mjs",
        "bookgen-pdftoppm": FOLDER / "wasm/pdftoppm.mjs",
        "bookgen-worker": FOLDER / "wasm/worker.txt",
        "@resvg/resvg-wasm": RESVG / "index.mjs",
    }
    command = ["esbuild", str(entry), "--bundle", "--minify-whitespace", "--log-level=error"]
    command += [f"--alias:{name}={file}" for name, file in aliases.items()]
    return subprocess.check_output([*command, *options], text=True)


def gzipped(content: bytes) -> bytes:
    """A twentieth smaller than zlib makes it."""
    return subprocess.check_output(["libdeflate-gzip", "-12", "-c"], input=content)


def licences() -> bytes:
    files = [("bookgen", SOURCE / "LICENSE")]
    files += [(file.stem, file) for file in sorted(SOURCE.glob("fonts/**/*.txt"))]
    files += [(file.parent.name, file) for file in sorted(LIBRARIES.glob("licences/*/*"))]
    files += [
        ("Emscripten", file)
        for name in ("LICENSE", "system/lib/libc/musl/COPYRIGHT")
        for file in TOOLS.glob(f"emscripten/lib/emscripten-*/{name}")
    ]
    files.append(("resvg", Path("/usr/share/common-licenses/MPL-2.0")))
    parts = [(SOURCE / "packaging/web/notice.txt").read_bytes()]
    parts.append((SOURCE / "packaging/web/sources.txt").read_bytes())
    parts += [
        f"==== {name}: {file.name} ====\n\n".encode() + file.read_bytes() for name, file in files
    ]
    return b"\n\n".join(parts)


def page(policy: str, addresses: dict[str, str], scripts: str) -> str:
    """The installed studio's page, with its files at other addresses."""
    text = (STUDIO / "index.html").read_text()
    names = re.findall(r'href="(\w+\.css)"', text)
    styles = "".join((STUDIO / name).read_text() for name in names)
    styles = re.sub(r"url\((.*?\.ttf)\)", lambda found: f"url({addresses[found[1]]})", styles)
    # It binds the Worker too. A browser's PDF viewer is an object in a frame.
    policy += (
        "; default-src 'none'; base-uri 'none'; form-action 'none'"
        "; style-src 'unsafe-inline'; object-src blob:; frame-src blob:"
    )
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'<link rel="icon" href="{addresses["icon.svg"]}">\n<style>{styles}</style>\n'
    )
    text = re.sub(r"<(link|script) .*\n", "", text)
    return text.replace("</head>", head + "</head>").replace("</body>", scripts + "</body>")


def pack_element(name: str, pack: bytes, file: str = "", text: str = "") -> str:
    return (
        f'<script type="text/plain" data-pack="{name}" data-size="{len(pack)}" '
        f'data-file="{file}">{text}</script>\n'
    )


def page_files() -> list[Path]:
    fonts = re.findall(r"url\((.*?\.ttf)\)", (STUDIO / "base.css").read_text())
    return [STUDIO / "icon.svg", *(SOURCE / "fonts" / name for name in fonts)]


def write_site(script: str, packs: dict[str, bytes]) -> None:
    site = FOLDER / "site"
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir()

    def put(name: str, content: bytes) -> str:
        hashed = name.replace(".", f"-{hashlib.sha256(content).hexdigest()[:10]}.")
        (site / hashed).write_bytes(content)
        return hashed

    # Not .gz, which some hosts would tell the browser to unpack.
    scripts = [pack_element(name, pack, put(name + ".bin", pack)) for name, pack in packs.items()]
    scripts.append(f'<script src="{put("studio.js", script.encode())}"></script>\n')
    index = page(
        "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"
        "; connect-src 'self' blob:; img-src 'self' blob:; font-src 'self'",
        {file.name: put(file.name, file.read_bytes()) for file in page_files()},
        "".join(scripts),
    )
    version = hashlib.sha256(index.encode()).hexdigest()[:10]
    files = json.dumps(sorted(file.name for file in site.iterdir()))
    (site / "offline.js").write_text(
        bundle(
            WEB / "page/offline.js",
            f'--define:SITE_VERSION="{version}"',
            f"--define:SITE_FILES={files}",
        )
    )
    (site / "index.html").write_text(index)


def write_single_file(script: str, packs: dict[str, bytes]) -> None:
    def text_of(content: bytes) -> str:
        return base64.b64encode(content).decode()

    scripts = [pack_element(name, pack, text=text_of(pack)) for name, pack in packs.items()]
    digest = text_of(hashlib.sha256(script.encode()).digest())
    (FOLDER / "bookgen.html").write_text(
        page(
            f"script-src 'sha256-{digest}' 'wasm-unsafe-eval'; worker-src blob:; connect-src blob:"
            "; img-src data: blob:; font-src data:",
            {
                file.name: f"data:{TYPES[file.suffix]};base64,{text_of(file.read_bytes())}"
                for file in page_files()
            },
            "".join(scripts) + f"<script>{script}</script>\n",
        )
    )


def write_for_node(notice: bytes) -> None:
    script = bundle(
        WEB / "node/main.js",
        "--platform=node",
        "--format=esm",
        "--define:OWN_ADDRESS=import.meta.url",
        "--banner:js=#!/usr/bin/env node",
    )
    package = FOLDER / "npm"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir()
    for place in (FOLDER, package):
        (place / "bookgen.mjs").write_text(script)
        (place / "bookgen.mjs").chmod(0o755)
        for name, file in PROGRAMS.items():
            shutil.copyfile(file, place / f"{name}.wasm")
    (package / "LICENSE").write_bytes(notice)
    shutil.copyfile(SOURCE / "packaging/web/npm-readme.md", package / "README.md")
    version = re.findall(
        r"project\(bookgen VERSION (\S+)", (SOURCE / "CMakeLists.txt").read_text()
    )[0]
    (package / "package.json").write_text(
        json.dumps(
            {
                "name": "bookgen",
                "version": version,
                "description": "Print-ready Calcudoku, kakuro, sudoku and their kin",
                "license": "SEE LICENSE IN LICENSE",
                "bin": {"bookgen": "bookgen.mjs"},
                "engines": {"node": ">=20"},
            },
            indent=2,
        )
        + "\n"
    )


def main() -> None:
    notice = licences()
    write_for_node(notice)
    (FOLDER / "wasm/worker.txt").write_text(
        bundle(WEB / "worker/main.js", '--define:import.meta.url=""')
    )
    script = bundle(WEB / "page/main.js")
    contents = {"licences": notice, **{name: file.read_bytes() for name, file in PROGRAMS.items()}}
    contents.update({f"words-{file.stem}": file.read_bytes() for file in WORDS})
    packs = {name: gzipped(content) for name, content in contents.items()}
    write_site(script, packs)
    write_single_file(script, packs)
    print(f"wrote {sys.argv[1]}/site, bookgen.html, bookgen.mjs and npm")


main()
