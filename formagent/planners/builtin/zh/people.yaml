# Colleagues and single respondents. en/people.yaml explains the rules.
terms:
  no_name: <people>|我|你|他|她|它|这|那|所有|全部|别人|任何|同事|表单|问卷|重复|测试|最后|第.|一[个条份位]|[把将让给的只不别能可以也都请和与对从了删看]|取消|收回|撤|移除|停止|共享|分享|权限|允许|已经|要求|申请|应聘|候选
  person: '<quoted>|[a-z0-9._+-]+@[a-z0-9.-]+[a-z]|\d{7,15}|[a-z][a-z0-9._-]*( [a-z]+)?|((?!<no_name>)<han>){2,4}?'
  workmate: (我的?|我们的?|一[个位])?(同事|领导|经理|主管|助理)
  colleague: (<workmate>)? ?(?P<who><person>) ?|<workmate>|他|她
  respondent: (应聘者|应聘人|候选人|申请人|求职者|报名者)? ?(?P<who><person>) ?
  held: (个人|应聘|报名|申请|求职|所有|全部)*(申请表?|回复|答卷|记录|信息|资料|数据|报名|简历|提交|结果|预约|订单)
  the_responses: (<this_form>的?)?(收到的|大家的|这些|所有的?)?<held>|<this_form>|它|这个
  sees: 查看|查阅|浏览|访问|看看|看到|看一下|看|下载
  edits: 编辑|修改|改动|更改|管理|改|动
  rights: 的?(只读|查看|阅读|访问|浏览|编辑|修改|共享)?的?(权限|权)
  erase: (彻底|永久|全部|都|给)*(删除|删掉|删了|删去|清除|清掉|移除|抹掉|去掉)掉?了?

cues:
  people: <sees>|<edits>|权|[共分]享|只读|删|清[除掉]|移除|抹掉|去掉|离职|走了|调走|不应聘|不来|放弃|撤回|退出|协作
people:
  unshare_form: |
    (取消|收回|撤销|撤掉|去掉|移除|删除|删掉|关闭|关掉|停止)(对|给|和|与)?(<colleague>)(<rights>|的?[共分]享)
    把(<colleague>)<rights>(取消|收回|撤销|撤掉|去掉|移除|删除|删掉|删了|关掉|关了)了?
    (不再|不要再?|别再?|停止|取消)(把<the_responses>)?[共分]享给(<colleague>)了?
    (不要|不用|别|不)再?(让|给)(<colleague>)再?(<sees>)(<the_responses>)?了?
  share_form: |
    (让|允许|邀请|给)(<colleague>)(也|只|来|可以|能够?|一起|帮忙)*(<sees>|<edits>)(<the_responses>)?(但是?(不能|不可以|别|不许)(<edits>))?
    (<colleague>)(也|只|可以|能够?|需要|要)+(<sees>|<edits>)(<the_responses>)?(?<![动改])
    (把|将)?(<the_responses>)?(以?只读(方式)?)?([共分]享|开放|授权)给(<colleague>)(<sees>|<edits>)?
    给(<colleague>)(开通?|加|添加|设置?|分配)?(一?个|一下)?<rights>
    (把|将|添加)(<colleague>)(设|加|设置|添加)?[为成](只读(成员|用户)?|查看者|读者|编辑者?|协作者)
  delete_response: |
    <erase>(<respondent>|他|她)(提交|填写?|投)?的(那一?[条份个]|这一?[条份个])?<held>
    (把|将)?(<respondent>|他|她)(提交|填写?|投)?的(那一?[条份个]|这一?[条份个])?<held>(和<held>)?<erase>
    (<respondent>|他|她)(本人)?(要求|申请|请求|希望|想|让)(我们?)?(<erase>(他|她|自己|其|本人)的?<held>|把(他|她|自己)的<held><erase>)
    <erase>(应聘者|应聘人|候选人|申请人|求职者) ?{who=person}
    把<respondent>从<held>[里中]面?<erase>
  read_only: |
    但是?只读|只读(权限)?|[仅只]能?(查看|看)|(但是?|不过)?[他她]?(不能|不可以?|不许|不要|不准|别|不允许|不)(让[他她])?(<edits>)(<this_form>|内容|题目)?
  reason: |
    <respondent>(已经?)?(离职|走|调走|不应聘|不来|放弃|退出|撤回了?申请)了?
    <respondent>(来信|来电|发邮件|打电话)?说.{0,6}(撤回|退出|放弃|不来|不应聘).{0,4}
people_cues:
  editing: 编辑|修改|改动|更改|管理|协作
  denial: 不能|不可|不许|别|只读
  dictation: (选项|[单多]选|叫做?|是否)(?=[^。;]*$)|\((?=[^)]*$)|^\s*([-*•>]|\d{1,2}[.、)])
