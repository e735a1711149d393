The rulebook cannot be made until its faults are mended.: 改正错误后才能生成规则书。
This server answers only at http://{host}/: 此服务器只响应 http://{host}/ 上的请求
This server answers only its own page.: 此服务器只响应它自己的页面。
The limit is {size} MB.: 上限是 {size} MB。
The limit is {size} kB.: 上限是 {size} kB。
a name, or a list of names: 一个名称，或名称的列表
