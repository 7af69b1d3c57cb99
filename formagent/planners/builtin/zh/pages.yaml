cues:
  page_count: 页|步
page_count:
  pages: (<this_form>|题目|问题|内容|[把将它都一共总]|[分拆做改弄排][成为]?|[用要]){0,6}{count=figure}个?(页面?|步骤?)(显示|展示|来?填写?|的|(在线|线上)?(表单|问卷))*
