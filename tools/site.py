"""Build a JupyterLite site of the game and the course, for any static web host.

The site holds Python and every package that the game needs. Pyodide's other packages, such as
matplotlib, come from Pyodide's own servers when they are first used.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.request import urlretrieve

import truststore
from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_CDN_URL,
    PYODIDE_KERNEL_PLUGIN_ID,
    PYODIDE_VERSION,
)
from packaging.metadata import RawMetadata, parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"
AS_IN_PYODIDE = ("ipython", "jedi", "joblib", "micropip", "tqdm")
AS_IN_THE_PAGE = ("anywidget", "ipywidgets")
"""Their Python must match the scripts that the site takes from this environment."""
ONLY_SCRIPTS = ("jupyterlab-widgets", "widgetsnbextension")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run([sys.executable, "-m", *command], cwd=cwd, check=True)


def read_wheel(wheel: Path) -> tuple[RawMetadata, set[str]]:
    """Return a wheel's metadata and its top-level modules, leaving no file open."""
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.partition("/")[0].removesuffix(".py") for name in archive.namelist()}
        (info,) = (top for top in tops if top.endswith(".dist-info"))
        package, _ = parse_email(archive.read(f"{info}/METADATA"))
    return package, set(filter(str.isidentifier, tops))


def needs_in_a_browser(package: RawMetadata, python: str, extra: str = "") -> list[Requirement]:
    """Return the requirements of a package that apply in Pyodide."""
    browser = {"sys_platform": "emscripten", "python_full_version": python, "extra": extra}
    browser["python_version"] = python.rpartition(".")[0]
    needs = map(Requirement, package.get("requires_dist", ()))
    return [need for need in needs if not need.marker or need.marker.evaluate(browser)]


def gather_wheels(folder: Path, lock: dict[str, Any]) -> None:
    """Build the project's wheel, and download all that it and the kernel need in a browser."""
    quiet = ("--quiet", "--disable-pip-version-check")
    run("pip", "wheel", *quiet, "--no-deps", "--wheel-dir", folder, ROOT)
    project, _ = read_wheel(next(folder.glob("*.whl")))
    needs = needs_in_a_browser(project, lock["info"]["python"], extra="gym")
    run(
        *("pip", "download", *quiet, "--only-binary=:all:", "--dest", folder),
        f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32",
        f"--python-version={lock['info']['python']}",
        # pip would judge the project's markers by this system, and ask for psutil and ipykernel.
        *(f"{need.name}{need.specifier}" for need in needs),
        "gymnasium<1.2",  # Some later releases cannot be imported without processes.
        *(f"{name}=={lock['packages'][name]['version']}" for name in AS_IN_PYODIDE),
        *(f"{name}=={metadata.version(name)}" for name in AS_IN_THE_PAGE),
    )


def entries(folder: Path, python: str) -> Iterator[dict[str, Any]]:
    """Describe each wheel as Pyodide's lock file does, so that importing it installs it."""
    for wheel in folder.glob("*.whl"):
        package, modules = read_wheel(wheel)
        names = {canonicalize_name(need.name) for need in needs_in_a_browser(package, python)}
        yield {
            "name": canonicalize_name(package["name"]),
            "version": package["version"],
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "depends": sorted(names.difference(ONLY_SCRIPTS)),
            "imports": sorted(modules),
            "install_dir": "site",
            "package_type": "package",
        }


def build_python(folder: Path, source: str) -> None:
    """Fill a folder with Pyodide and the wheels."""
    for name in (*RUNTIME, LOCK):
        try:
            urlretrieve(f"{source}/{name}", folder / name)
        except OSError as error:
            sys.exit(
                f"Could not get Pyodide's {name}: {error}. With no network, give --pyodide the "
                f"folder of its npm package, version {PYODIDE_VERSION}, which `npm ci` installs "
                "in node_modules/pyodide."
            )
    lock = json.loads((folder / LOCK).read_bytes())
    gather_wheels(folder, lock)
    for entry in lock["packages"].values():
        entry["file_name"] = f"{PYODIDE_CDN_URL}/{entry['file_name']}"
    for entry in list(entries(folder, lock["info"]["python"])):
        if entry["name"] in ONLY_SCRIPTS:
            (folder / entry["file_name"]).unlink()
        else:
            lock["packages"][entry["name"]] = entry
    (folder / LOCK).write_text(json.dumps(lock), "utf-8")


def build_site(out: Path, source: str) -> None:
    """Build apart from `out`, so that a failure leaves an earlier site whole."""
    kernel = {
        "pyodideUrl": "./static/pyodide/pyodide.mjs",
        "loadPyodideOptions": {"packages": ["cotillion-widget", "gymnasium"]},
    }
    page = {
        "appName": "Cotillion",
        "exposeAppInBrowser": True,
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (python := work / "python").mkdir()
        build_python(python, source)
        shutil.copytree(ROOT / "examples", work / "files", ignore=shutil.ignore_patterns(".*"))
        settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": page}
        (work / "jupyter-lite.json").write_text(json.dumps(settings), "utf-8")
        run("jupyterlite_core", "build", "--no-sourcemaps", "--output-dir=site", cwd=work)
        shutil.copytree(python, work / "site/static/pyodide")
        shutil.copytree(work / "site", out, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser("python run.py site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "site", help="the folder to fill")
    parser.add_argument("--pyodide", type=Path, help="a copy of Pyodide, in place of a download")
    asked = parser.parse_args()
    truststore.inject_into_ssl()  # python.org's Python for macOS comes with no certificates.
    build_site(asked.out, asked.pyodide.resolve().as_uri() if asked.pyodide else PYODIDE_CDN_URL)
    print(f"Built {asked.out.resolve()}. Put that folder on any web host.")


if __name__ == "__main__":
    main()
