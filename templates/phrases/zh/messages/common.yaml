# Each key is a message as the code words it in English. Keep every {name} in its translation.
", ": 、
'did you mean "{name}"?': 是不是想写“{name}”？
"none is defined yet": 还没有任何定义
"use one of: {names}": "请从中选用一个：{names}"
'; ': ；
in {count:,} places; also at {others}: 共 {count:,} 处；另见 {others}
'mend this first: messages that may only follow from it are held back': 请先改正这一处：可能由它引起的其他提示暂不显示
