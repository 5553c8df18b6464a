"""What a review's picture says."""

import base64
import html
import re


def words_in_picture(found):
    svg = base64.b64decode(re.search('base64,([^"]+)', found._repr_html_())[1]).decode()
    return html.unescape(" ".join(re.findall("<text[^>]*>([^<]*)", svg)))
