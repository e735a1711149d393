says_after: "{who}……后"
says_before: "{who}将要……时"
says_forbid: "{who}不能……"
says_until: 直到本次……结束
says_once: 每次……限一次
says_not: "{who}没有……"
says_each: 每名……
says_all: 所有……
