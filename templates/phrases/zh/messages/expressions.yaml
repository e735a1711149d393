'replace the full-width "{mark}" with its ASCII form': 请把全角的“{mark}”换成半角
"close the bracket; in {{…}} or […] YAML splits at commas, so quote the expression": "请补全括号；YAML 会在 {{…}} 或 […] 中按逗号拆分，所以要给表达式加上引号"
"compare with ==": 比较请用 ==
