import zipfile

import pytest

from buzzlite.publish.errors import BuildError
from buzzlite.publish.licences import read_wheel, write_licences
from buzzlite.publish.runtime.downloads import read_pins


def make_wheel(folder, metadata, **files):
    path = folder / "bee-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("bee-1.0.dist-info/METADATA", f"Name: Bee\nVersion: 1.0\n{metadata}\n")
        for name, text in files.items():
            wheel.writestr(f"bee-1.0.dist-info/{name}", text)
    return path


@pytest.mark.parametrize(
    ("metadata", "licence"),
    [
        ("License-Expression: MIT", "MIT"),
        ("License: Apache 2.0", "Apache 2.0"),
        (f"License: {'Whole text. ' * 9}\nClassifier: License :: OSI Approved :: BSD License", "BSD License"),
    ],
)
def test_reads_each_way_that_a_wheel_states_its_licence(tmp_path, metadata, licence):
    package = read_wheel(make_wheel(tmp_path, metadata, LICENSE="© Zoë"))
    assert (package.name, package.version, package.licence) == ("Bee", "1.0", licence)
    assert "© Zoë" in package.text


def test_refuses_a_wheel_with_no_licence(tmp_path):
    with pytest.raises(BuildError, match=r"bee-1\.0.* states no licence"):
        read_wheel(make_wheel(tmp_path, ""))


def test_every_pinned_download_has_its_text(tmp_path):
    write_licences(tmp_path)
    page = (tmp_path / "licences/index.html").read_text(encoding="utf-8")
    linked = {file.stem.replace("_", "-") for file in tmp_path.glob("licences/*.txt") if file.name in page}
    assert linked >= {*read_pins()["wheels"], "pyodide", "python", "nunito", "marimo-front-end"}
    assert "vega-lite" in page
