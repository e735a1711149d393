# Each key is a message as the code words it in English. Keep every {name} in its translation.
", ": 、
'did you mean "{name}"?': 是不是想写“{name}”？
"none is defined yet": 还没有任何定义
"use one of: {names}": "请从中选用一个：{names}"
