# What an upload on a draft takes, for wishes/uploads.py.
cues:
  uploads: <bracketed>|<file_kind>|\d+ ?(mb?|兆|kb)
uploads:
  limits: .+
documents:
  cv: (个人)?简历|履历
  cover_letter: 求职信|自荐信
  portfolio: 作品集
  certificate: 证书
  transcript: 成绩单
  invoice: 发票
  essay: 论文
upload_words:
  size: (<figure>) ?(mb?|兆|kb)
  demand: 必须上?传|必[填传]
  condition: (如果|要是|若|的话|的人)[^。;]*$
  filler: |
    (不能|不得|不要|不可以?|不许|别|不)(超过|大于|高于|超)|<people>|必须|必[填传]|需要|要求|添加|增加|上传|提交|附上|附件|文件|文档|格式|大小|限制|限定|最大|最多|上限|以内|以下|之内|小于|支持|接受|允许|可以|控制在|一[个份项栏]|字段|还要
    [加个再让传交只仅能限收要是为用的得版把请并且和或也须在内]
