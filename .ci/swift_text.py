"""Reads Swift source for the checks that look at its words."""
import re

TOKEN = re.compile(r'//.*|/\*[\s\S]*?\*/|(#*)("""|")|[()]')


def blank(text):
    return re.sub(r"[^\n]", " ", text)


def code_of(file):
    """The text with blanks for comments and for the words of strings. Interpolations stay, and so do line numbers."""
    text = file.read_text()

    def string(start, hashes, quotes):
        ending = re.compile(rf"\\{hashes}\(|\\{hashes}[\s\S]|{quotes}{hashes}|\Z")
        kept = ""
        while True:
            mark = ending.search(text, start)
            kept += blank(text[start:mark.end()])
            start = mark.end()
            if not mark[0].startswith("\\"):
                return kept[:-1] + '"', start
            if mark[0].endswith("("):
                inner, start = code(start, depth=1)
                kept = kept[:-1] + "(" + inner

    def code(start, depth=float("inf")):
        kept = ""
        while depth and (token := TOKEN.search(text, start)):
            kept += text[start:token.start()] + (blank(token[0]) if token[0].startswith("/") else token[0])
            start = token.end()
            depth += (token[0] == "(") - (token[0] == ")")
            if token[2]:
                inner, start = string(start, token[1], token[2])
                kept += inner
        return (kept + text[start:], len(text)) if depth else (kept, start)

    return code(0)[0]


def place(file, code, offset):
    return f"{file}:{code.count(chr(10), 0, offset) + 1}"
