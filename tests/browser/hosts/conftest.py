"""A page for hosts that the JupyterLab harness does not drive."""

import re

import pytest

from tests.browser.harness.server import HOST

REMOTE = re.compile(rf"^https?://(?!({re.escape(HOST)}|localhost):)")


@pytest.fixture
def remote_requests():
    """The addresses off this machine that `page` asked for. None is let through."""
    return []


@pytest.fixture
def page(browser, remote_requests):
    def refuse(route):
        remote_requests.append(route.request.url)
        route.abort()

    with browser.new_context(viewport={"width": 1280, "height": 1400}) as context:
        context.route(REMOTE, refuse)
        yield context.new_page()
