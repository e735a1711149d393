# The operating system's reasons for refusing to read or write.
Permission denied: 没有权限
Operation not permitted: 不允许此操作
No such file or directory: 没有这个文件或文件夹
No space left on device: 磁盘已满
Read-only file system: 文件系统是只读的
Is a directory: 这是一个文件夹
Not a directory: 这不是文件夹
Directory not empty: 文件夹不是空的
File exists: 文件已存在
File name too long: 文件名太长
File too large: 文件太大
Too many open files: 打开的文件太多
Too many levels of symbolic links: 符号链接的层数太多
Input/output error: 读写出错
Invalid argument: 参数无效
Cannot allocate memory: 内存不足
