# The words of click, the library that reads the command line, keyed by its English.
# " | " stands between the forms for one and for several.
"Usage:": 用法：
"Aborted!": 已中止。
"Missing command.": 缺少命令。
"Missing argument": 缺少参数
"Missing option": 缺少选项
"Error: {message}": 错误：{message}
"Error: invalid input": 错误：请输入 y 或 n
"Try '{command} {option}' for help.": 运行“{command} {option}”可查看帮助。
"Invalid value: {message}": 值无效：{message}
"Invalid value for {param_hint}: {message}": "{param_hint} 的值无效：{message}"
"No such option {name!r}.": 没有“{name}”这个选项。
"Option {name!r} does not take a value.": 选项“{name}”不接受值。
"Option {name!r} requires an argument. | Option {name!r} requires {nargs} arguments.": 选项“{name}”需要一个值。 | 选项“{name}”需要 {nargs} 个值。
"Got unexpected extra argument ({args}) | Got unexpected extra arguments ({args})": 有多余的参数（{args}） | 有多余的参数（{args}）
"Did you mean {possibility}? | (Did you mean one of: {possibilities}?)": 是不是想写 {possibility}？ | 是不是想写其中之一：{possibilities}？
"{value!r} is not {choice}. | {value!r} is not one of {choices}.": “{value}”不是 {choice}。 | “{value}”不在 {choices} 之中。
"{value!r} is not a valid {number_type}.": “{value}”不是整数。
"{value} is not in the range {range}.": "{value} 不在 {range} 的范围内。"
"{name} {filename!r} does not exist.": “{filename}”不存在。
"{name} {filename!r} is a file.": “{filename}”是文件，这里需要文件夹。
"{name} {filename!r} is a directory.": “{filename}”是文件夹，这里需要文件。
"{name} {filename!r} is not readable.": 无法读取“{filename}”。
"default: {default}": 默认：{default}
