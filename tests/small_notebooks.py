"""Small lessons for tests of the build and the runtime."""

from textwrap import dedent, indent


def write_notebook(path, *cells, setup=None):
    def body(code):
        return indent(dedent(code).strip(), "    ")

    parts = ["import marimo\napp = marimo.App()"]
    parts += [f"with app.setup:\n{body(setup)}"] if setup else []
    parts += [f"@app.cell\ndef _():\n{body(cell)}\n    return" for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(parts) + "\n", encoding="utf-8")
