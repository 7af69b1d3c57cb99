# Earlier forms and attached files.
terms:
  source_ask: ((做|建|弄|来|创建)一?[个份张])?
  source_tail: 的?(那[个份张])?(表单|问卷|表)?(一样|差不多|类似|那样)的?(表单|问卷|表)?(再?(做|建|来)一?[个份张])?
  source_name: <quoted>|(?![这那下以附]一?[个份张面下件])[^,;。、]{2,12}?
  source_like: (照着|照(?![着片])|[参仿按比]照)(之前|以前|原来)?的?
  source_latest: 上一?次|上一[个份张]
  source_file: (这[个份张])?(附件|文件|(word)?文档|问卷|表格|<han>{0,4}表)|这个|它
cues:
  earlier: 一样|差不多|类似|那样|照|复制
  source_requests: 表|问卷|附件|文[件档]
earlier:
  form: |
    <source_ask>(和|跟|像|与)(上个?月|上周|去年|{latest=source_latest})的?(那[个份张])?{name=source_name}??<source_tail>
    <source_ask>(和|跟|像|与){name=quoted}<source_tail>
    (照着?|参照|仿照|按照|复制)(上个?月|上周|去年|{latest=source_latest})的?(那[个份张])?{name=source_name}??(表单|问卷)?(再?(做|建|来)一?[个份张])?
    <source_like>{name=source_name}的?那一?[个份张](表单|问卷|表格?)(的样子)?((再|重新)?(做|建|来|弄)一?[个份张](新的|一样的)?)?
    <source_like>{name=source_name}(表单|问卷|表格?)(的样子)?(再|重新)(做|建|来|弄)一?[个份张](新的|一样的)?
    <source_ask>(和|跟|像|与)(之前|以前|原来)?的?{name=source_name}(?=那[个份张])<source_tail>
past_periods:
  week: 上周
  month: 上个?月
  year: 去年
# These only ask for the form itself.
source_requests:
  plain: |
    (把|将)?<source_file>(做|转|变|转换|生)成(一?[个份张])?(在线|线上)?(表单|问卷|版|的)|(根据|按照?|照着?|用)<source_file>(来?(做|建|生成|创建)(一?[个份张])?((在线|线上)?(表单|问卷))?)?|见附件|(这|附件)是(我们?(公司)?的)?<source_file>
joins_draft: 加[到进入]|追加
say:
  like_form: 和“{name}”一样
paper:
  office_part: (以下|此栏|本栏)(内容|部分)?由(人事部?|人力资源部|用人单位|公司|面试官|工作人员|hr)填写
  instruction: (?!.*[_?☐])(注:|说明:)?(请|本表).*(正楷|黑色(签字|水)?笔|钢笔|字迹|交回|交至).*
