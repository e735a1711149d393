'the text has not said who "{name}" is': 牌面文字没有说明“{name}”是谁
'give that argument of "{verb}" a "says_again"': 请给“{verb}”的这个参数加上“says_again”
