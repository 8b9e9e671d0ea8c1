"""Fits a reply to the site, where pages lie under a sub-path and are shown in the shell's frame."""

import re
from html import escape

from lonehand.browser.asgi import Reply

# A player's text cannot match, since the templates escape its quotes and brackets.
_LEADS_TO_A_PAGE = re.compile(r'(<(?:a|form|button)\b[^<>]*?\s(?:href|action|formaction)=")/(?!/)')
_PAGE_SCRIPT = '<script type="module" src="/site/page.js"></script>'


def framed(reply: Reply, root: str) -> Reply:
    """`root` is the sub-path, without its last slash."""
    headers, body = dict(reply.headers), reply.body
    if "location" in headers:
        headers["location"] = root + headers["location"].removeprefix("http://localhost")
    is_page = headers.get("content-type", "").startswith("text/html")
    if is_page and "content-disposition" not in headers:
        page = _LEADS_TO_A_PAGE.sub(lambda tag: f"{tag[1]}{escape(root)}/", body.decode())
        page = page.replace("<html ", f'<html data-root="{escape(root)}" ', 1)
        body = page.replace("</head>", f"{_PAGE_SCRIPT}\n</head>", 1).encode()
        headers["content-length"] = str(len(body))
        headers["content-security-policy"] = headers["content-security-policy"].replace(
            "frame-ancestors 'none'", "frame-ancestors 'self'"
        )
    return Reply(reply.status, headers, body)
