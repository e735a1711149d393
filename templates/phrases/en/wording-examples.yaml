# What the hint for a missing template shows, by the template's key.
says_after: after {who} {word}
says_before: when {who} would {word}
says_forbid: "{who} cannot {word}"
says_until: until the end of this {word}
says_once: once each {word}
says_not: "{who} not {word}"
says_each: each {word}
says_all: every {word}
