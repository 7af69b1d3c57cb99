# Attached questionnaires.
paper:
  office_part: (以下|此栏|本栏)(内容|部分)?由(人事部?|人力资源部|用人单位|公司|面试官|工作人员|hr)填写
  instruction: (?!.*[_?☐])(注:|说明:)?(请|本表).*(正楷|黑色(签字|水)?笔|钢笔|字迹|交回|交至).*
joins_draft: 加[到进入]|追加
notes:
  required: 必[填答选]题?
  optional: 选填|非必填
note_types:
  checkboxes: 可?[多复]选[题框]?
  select: 下拉[框题]?
  radio: 单选[题框]?
  yes_no: 是/否|判断题?
  textarea: 简答题?|问答题?|多行(文本)?
  text: 填空题?|(单行)?文本
  number: 数字
  date: 日期
  rating: 评分题?
  file: 上传|附件|文件
  ranking: 排序题?
section_number: '[一二三四五六七八九十]{1,2}[、.]|第.部分:?'
preamble: ^(亲爱|尊敬|各位|您好|感谢|注:|说明:)
attach_request: 请?(附上|上传)
