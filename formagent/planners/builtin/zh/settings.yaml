# The form's settings. A rule is named after its setting, and a line with no slot clears it.
terms:
  whole_form: <this_form>|<intake>|报名通道
  set_to: (<become>|改到|改在|定在|定为|定于|设在|调到|是|为|用|:|写上?|显示|叫):?
  clear_verb: (<remove>|清除|清空|不要|不用|不设置?|不需要|没有|无)
  cleared: (<remove>|清除|清空|不要)了?
  # Wording for the form. Unquoted, it ends with its sentence or at the next request.
  own_words: <quoted>|(?!")((?![,!](再|并且?|然后|另外)?(<add>|<remove>|把|发布|限|名额|按钮|跳转|[^,]{0,12}截止))[^。;"])+
  web_address: <quoted>|https?://[!-+\--~]+|([a-z0-9-]+\.)+[a-z]{2,}(/[!-+\--~]*)?
  after_sending: (提交|填写?|报名)(成功|完成?|好)?了?[之以]?后|[填交]完
  deadline: (<whole_form>)?的?(截止|截至|关闭|结束收集)(时间|日期)?
  says: (就|则)?(显示|提示|弹出|写|说|告诉大家)(一句)?:?
  corrector: <people>|大家|.{1,4}(的人|者)
  may_correct: |
    (允许|让)?(<corrector>)?(可以|能)?(通过|用|凭)(私密|专属|个人|修改)链接(来|自己|自行)*(修改|更改|更换|改|换)[^,;。]{0,8}
    (开启|打开|启用|提供)(私密|专属)?(修改|编辑|更正)链接
    (允许|让)(<corrector>)?(能|可以)?(自己|自行)?(修改|更改|改)(已提交的|自己的)?(报名|回复|答案)(信息|内容)?
    (<after_sending>)(允许|可以|能)(修改|更改|更换|改|换)(<slot>)
    (<after_sending>)?(允许|可以|可|支持|能|让)(<people>)?(<after_sending>|事后|之后|自己|自行|再)*(修改|更正|更改|改|撤回)(或者?(取消|撤回))?(自己的)?(答案|回复|报名|预约|提交|填写|已提交)的?(信息|内容)?|(允许|支持)(<people>)?(<after_sending>)?(修改|更正)|(<people>)?(<after_sending>)(<people>)?还?(允许|可以|可|能)再?(修改|更正|改)
  named_zone: .{2,5}时间

cues:
  settings: 截[止至]|不[能可让许再收接]|关|结束|停止|开[放始启]|延|推迟|有效期|前|提示|显示|感谢|结束语|弹出|说|写|按钮|简介|描述|开头|跳|语言|[中英]文|时区|时间|地区|货币|币种|价|金额|改|更正|撤回|链接
settings:
  closes_at: |
    (把|将)?<deadline>(<set_to>|到|至|于|(延长|推迟|延后|延期|提前|延)[到至])? ?{when}
    (<whole_form>)?(<become>|改到|设置)?{when} ?就?(自动)?(截止|截至|关闭|停止)(<whole_form>)?了?
    (<whole_form>){when}结束
    {when}(结束|停止)(接收|接受)?<intake>
    (<whole_form>)?(开放|有效期?|延长|延期)[到至]{when}
    (过了)?{when}([之以]?后)?就?(不能|不可以|不让|不许|不)再?(接受|接收)?(<intake>|填|报|约|交|收)了?
    {when}前(完成)?(<intake>|填完|交)
    (把|将)?(<deadline>|<whole_form>)?再?(延长|推迟|延后|延期|往后[推延]){count=few}{unit=time_unit}
    <clear_verb>(报名)?截止(时间|日期)(限制)?了?|(把|将)?(报名)?截止(时间|日期)<cleared>|(长期|一直)(开放|有效)
  opens_at: |
    (<whole_form>)?((开放|报名|填写)时间(<set_to>)?)从?{when}(到|至|~){until}
    (<whole_form>)?从?{when}(到|至|~){until}(开放|可以?)(<intake>)?
    (<whole_form>)?从?{when}(开放|开启)(<whole_form>)?
    (<whole_form>)?从?{when}开始(<intake>)
    (<whole_form>)从?{when}开始
    (把|将)?(开放|报名开始|开始报名)(时间|日期)(<set_to>)?{when}
    <clear_verb>开放(时间|日期)了?|(把|将)?开放(时间|日期)<cleared>
  closed_message: |
    (把|将)?(关闭|截止|过期)(后|时)?的?(提示语?|文案)<set_to>{words=own_words}
    (<whole_form>)?(关闭|截止|过期)了?([之以]?后|时),?<says>{words=own_words}
    <clear_verb>(关闭|截止)(后|时)?的?提示语?|(把|将)?(关闭|截止)(后|时)?的?提示语?<cleared>
  full_message: |
    (把|将)?(满员|满额|额满|报满|名额已?满)(后|时)?的?(提示语?|文案)<set_to>{words=own_words}
    (满员|满额|额满|报满|人满|名额已?满|满)了?([之以]?后|时|的话)?,?<says>{words=own_words}
    <clear_verb>(满员|满额|额满)(后|时)?的?提示语?|(把|将)?(满员|满额|额满)(后|时)?的?提示语?<cleared>
  thank_you_message: |
    (把|将)?(感谢语|感谢词|结束语|感谢信息|(<after_sending>|提交成功)的?(提示语?|文案))(<set_to>|(?=")){words=own_words}
    (<after_sending>),?<says>{words=own_words}
    <clear_verb>(感谢语|结束语)|(把|将)?(感谢语|结束语)<cleared>
  redirect_url: |
    ((<after_sending>),?)?(自动|直接)?(跳转|跳|重定向)[到至]?:? ?{address=web_address}
    (把|将)?跳转(链接|地址|网址)<set_to> ?{address=web_address}
    (<after_sending>)?<clear_verb>跳转(链接|地址)?了?|(把|将)?跳转(链接|地址)?<cleared>
  submit_label: |
    (把|将)?(提交)?按钮上?的?(文字|文案|名字|名称|字)?(<set_to>|改叫|(?=")){words=own_words}
    (<clear_verb>|重置)(提交)?按钮的?(文字|文案)
  description: |
    (把|将)?<this_form>的?(说明|描述|简介|介绍)<set_to>{words=own_words}
    (<add>)?(一?[个段句])?(说明|描述|简介|开场白)(<set_to>)?{words=quoted}
    在?(开头|标题下面?)(写上?|加上?|显示)(一[句段])?(说明)?:?{words=quoted}
    <clear_verb><this_form>的?(说明|描述|简介)|(把|将)?<this_form>的?(说明|描述|简介)<cleared>
  allow_corrections: |
    {on=may_correct}
    不<may_correct>了?|(<after_sending>)就?(不能|不可以?|不允许|不许|禁止)再?(修改|更改|改)了?|禁止修改
  language: |
    (把|将)?((<this_form>|界面)的?语言<set_to>|语言<become>){name}
    (把|将)?(<this_form>|界面)(<become>|用){name}的?
  time_zone: |
    (把|将)?(<this_form>的?)?时区(<set_to>|按) ?{name}
    (时间)?(按照?|用|使用|以){name=named_zone}(为准|算|计算)?
    <clear_verb><this_form>的?时区
  region: |
    (把|将)?(<this_form>的?地区<set_to>|地区<become>){name}
    <clear_verb><this_form>的?地区
  currency: |
    (把|将)?(<this_form>的?)?(货币|币种)(单位)?<set_to> ?{name}
    (价格|金额)(都|一律)?(用|以|按){name}(计价?|结算|显示|计算)?
    <clear_verb><this_form>的?(货币|币种)

zone_padding:
  end: (?<=.)(时间|时区)
zone_names: |
  北京|中国|上海|东八区 => Asia/Shanghai
  香港 => Asia/Hong_Kong
  澳门 => Asia/Macau
  台北|台湾 => Asia/Taipei
  新加坡 => Asia/Singapore
  东京|日本 => Asia/Tokyo
  伦敦|英国 => Europe/London
  巴黎|法国 => Europe/Paris
  纽约|美东 => America/New_York
  洛杉矶|美西 => America/Los_Angeles
  悉尼 => Australia/Sydney
region_names: |
  (中国)?(大陆|内地) => CN
  (中国)?香港 => HK
  (中国)?澳门 => MO
  (中国)?台湾 => TW
currency_names: |
  港币 => HKD
  台币 => TWD
  美金 => USD
  新币 => SGD
language_names: |
  英[文语] => en
  (简体)?中文|汉语 => zh-hans
