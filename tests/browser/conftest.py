"""One Chromium and one JupyterLab server for the whole run."""

import pytest

from tests.browser.harness import find_chromium, launch_chromium, start_lab


@pytest.fixture(scope="session")
def browser():
    executable = find_chromium()
    if executable is None:
        pytest.skip(
            "the browser tests did not run, because Chrome or Chromium was not found. "
            "Install one, or set COTILLION_CHROMIUM to its path."
        )
    with launch_chromium(executable) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser, tmp_path_factory):
    with start_lab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    """JupyterLab with no notebook open. An uncaught error in the page fails the test."""
    yield shared_lab
    errors = shared_lab.reset()
    assert not errors, "\n\n".join(errors)
