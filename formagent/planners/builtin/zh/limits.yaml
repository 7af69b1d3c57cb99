# Limits and other properties of one question. Under `rules`, `end` is said after a field's name, `start` before it,
# `aside` alone in brackets, and `whole` is a clause about a {target}.
terms:
  figure: ((?<![\d岁字人元位])-)?\d{1,9}(,\d{3}){0,3}(\.\d{1,4})?[百千万]?|[零一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,7}
  length_unit: 个?(汉字|字符|字元|字母|字)|位数?字?|码|个数字
  amount_unit: <length_unit>|mb?|兆|kb|gb?|个(文件|附件|档案)
  counted: 周?岁|级|个月|公斤|千克|厘米|小时|分钟|块钱?|平方?米|[人个件元天度箱套杯张份项名本盒门次台间晚斤米年种样条只支瓶袋桌分平盏吨亩%]|kg|cm
  quantity: '[¥$]?(<figure>) ?(<amount_unit>|<counted>)?'
  lengthy: (<figure>) ?(<length_unit>)|\d+ ?(mb|兆)
  negator: 不(能|得|可以?|许|要|准|允许|应)?|别|勿|禁止
  comparative: 超过|超出|[多少高低大小长短]于|超
  limiter: 封顶|起[租订购售]|卡死|限死|定死|不低于|最[多少长短大小高低]值?|至[少多]|起码|顶多|[上下]限|限(制|定)?在?|固定|刚好|正好|恰好|控制在|年?满|不满|[≤≥]|[<>]=?|(<negator>)?(<comparative>)
  limit_verb: '为|是|在|得|要|能|可以?|只能|允许|填写?|写|选择?|勾选?|订|买|购买?|报|带|上?传|输入|设为|设成|有|:| '
  trailer: (及|或)?[以之][内上下]|内|封顶|起步|起[订售购]?|为限
  span: (<quantity>) ?(到|至|-|~) ?(<quantity>)(之间|以内)?
  one_limit: (<limiter>)(<limit_verb>){0,3}(<span>|<quantity>)(<trailer>)?|<quantity>(<trailer>)|(<figure>)个?字?(到|至|-|~)<lengthy>(之间|以内)?|(?<![后前末])(?![一两]位)<lengthy>
  limit_words: (((字数|长度|大小)[为是在]?|也|且)?(<one_limit>)){1,2}(就行|即可|的数字?|才要|的?才(行|可以|能报名?))?
  file_kind: pdf|jpe?g|png|gif|docx?|xlsx?|pptx?|csv|txt|zip|mp[34]|word|excel|图片|照片|视频|音频|压缩包
  file_kinds: (<file_kind>)(文件|文档|档)?( ?([、/,和或]|或者) ?(<file_kind>)(文件|文档|档)?){0,6}
  limit_moment: (\d{4}年)?\d{1,2}月\d{1,2}[日号]|\d{4}-\d\d-\d\d|(上午|下午|晚上|早上)?\d{1,2}(:\d\d|点)
  help_name: (填写)?(提示|说明|备注|注释|帮助)(文字|语|信息)?|小字
  placeholder_name: 占位(符|文字|文本|提示)|灰色?字(提示)?|(输入)?框[里内]的?(提示|示例)(文字|语)?
  limit_name: (字数|长度|大小|年龄|数量)?([上下]限|限制|范围|最[大小]值)
  setting_verb: (改|调|调整|放宽|提高|降低?|设|设置|设定|加|增加|缩|提|收紧)(成|为|到|至)|是|为
  money: '[¥$£€¤] ?(<figure>)|(<figure>) ?(元|块钱?|美[元金]|港[元币]|rmb)'

amount: (?<![第周])(?!一(下|句|定|样|般|些|律|起|共|人限|人最))(?<![统唯]){value=figure} ?{unit=amount_unit}?
numerals: |
  零 => 0
  一 => 1
  二 => 2
  两 => 2
  三 => 3
  四 => 4
  五 => 5
  六 => 6
  七 => 7
  八 => 8
  九 => 9
  十 => x10
  百 => x100
  千 => x1000
  万 => x10000
units:
  digits: 位数?字?|码|个数字
  characters: <length_unit>
  mb: mb?|兆
  kb: kb
  gb: gb?
  files: 个(文件|附件|档案)
range_joint: (<counted>)? ?(到|至|-|~)
sides_before:
  least: 起[租订购售]|最[少短小低]|至少|起码|下限|(?<![不未没])满|达到|[大高]于等于|≥|>=
  most: 封顶|最[多长大高]|至多|顶多|上限|控制在|[小低]于等于|≤|<=
  above: 超|[多高大长]于|>
  below: '[少低小短]于|[不未没](满|到|足)|<'
  exactly: 固定|卡死|限死|定死|刚好|正好|恰好
sides_after:
  least: (<counted>|星)?((及|或|或者)?[以之]上|起)
  most: (<counted>|星)?((及|或|或者)?[以之][内下]|内|封顶|为限)
sides_named:
  min: 下限|最小
  max: 上限|最大|大小
denial: 不(?![满到足])|别|勿|禁止|没有?超|未超
refusal: 不(让|能|给|许|予)(提?交|通过)|不行|不收|报错
says_digits: 数字
about_ticks: 选|勾

# Without one of these, a clause states no rule.
rule_sign: <figure>|限|默认|预[设填选]|<help_name>|占位|灰色?字|唯一|重复|整数|小数|负|<file_kind>|始终|一直|总是|所有人|都|条件|格式|校验|验证|字母|空格|正则
rule_verb: 必须|应该|需要|其中|都|改|设
no_subject: <people>|每人|一人|每[个位次张份](人|文件)?|单个(文件)?|文件|附件|大小|字数|长度|所以|但是?
rule_subject:
  start: 那?给我|把|将|给|其中|限制(?=..)|让
  end: (?<=.)(的?(长度|字数|大小|范围)|每人|一人|[都也得须需的再]|(?<![摘概纪提])要|必须|需要|应该?|只[能许]|设个|那一?[栏题项]|这一?[栏题项])

rules:
  no_limits:
    whole: |
      (<remove>|不要)({target}的?)?{side=limit_name}
      把?({target}的?)?{side=limit_name}(<remove>|不要了?)
      {target}(不限|不用限制?|不再限制?|不设限)(字数|长度|大小|数量)?了?
  no_default:
    whole: |
      (<remove>|不要)({target}的?)?默认(值|选项)?
      把?({target}的?)?(默认(值|选项)?(<remove>|不要了?)|不要默认(值|选项)?了?)
  no_help:
    whole: |
      (<remove>){target}(下面|下方)?的(提示|说明文字|小字)(文字|语)?
      把?{target}(下面|下方)?的(提示|说明文字|小字)(文字|语)?(<remove>|不要了?)
  no_placeholder:
    whole: (<remove>)({target}的?)?(<placeholder_name>)
  not_unique:
    whole: '{target}(可以|允许)重复了?'
  any_file:
    whole: '{target}(不限|什么|任何)(文件)?(格式|类型)(都行|都可以)?'
  decimals:
    whole: '{target}(可以|允许)(填|有|带)?小数'
  always:
    whole: |
      把?{target}(改[成为])?(始终|一直|总是|永远|一律|[对给]?(所有人|每个人|大家)都?)(都要?)?(显示|可见|出现|能看到|看到?)
      (始终|一直|总是)显示{target}
      (<remove>){target}的(显示)?(条件|逻辑)
      把?{target}的(显示)?(条件|逻辑)(<remove>|不要了?)
  placeholder:
    end: 的?(加上?一?个?)?(<placeholder_name>)(写|是|为|用|<become>)?:?{value}
  help:
    end: (下面|下方|旁边)?的?((加上?|写|附)一?[个句行条段]?(<help_name>)|提示(文字|语)?|说明文字|注明)(写|是|为|<become>)?:?{value=quoted}
    aside: (提示|说明)(文字|语)?:{value}
    whole: (给|在)?{target}(下面|下方|旁边)?(加上?|添加|写)一?[个句行条段]?(提示|说明|小字)(文字|语)?:{value}
  default:
    end: 的?(默认|预设|预填)(值|选项)?(选中|勾选|选择?|填写?|是|为|<become>)?:?{value}
    whole: 把?{value}(设为|设成|作为)({target}的)?默认(值|选项)?
  unique:
    end: (不能|不可以?|不得|不许|不允许|禁止)重复(?!提交|报名|填)|(必须|要|需)?唯一
  integer:
    end: (只[能许可]|必须)?(填写?|是|为|输入)?整数|不[能要许](有|带|填)?小数
  not_negative:
    end: (<negator>)(是|为|填)?负数?|非负数?
  accept:
    start: pdf(格式|版)?的?(?=<han>{2})(?!格式|文件|文档)
    end: |
      ((只|仅)(能|限|支持|收|接受|允许|要|可)?|限|支持|必须是?|须为|要求?|格式(为|是|限)?)(上?传|是|用)? ?{value=file_kinds} ?(格式)?的?(文件)?
      {value=file_kinds} ?格式
    aside: (?=.*[a-z]){value=file_kinds}
  format:
    end: (?<=身份证)(?<!^身份证)格式|(要|需要?|得)?(校验|验证)(身份证号?|邮编|信用代码)格式|(?<=证号|号码|邮编|编码|代码)(?<!机号码)(?<!话号码)(要|需要?|得)?((校验|验证)(一下)?(格式)?|格式(要|必须)?(正确|校验))
  pattern:
    end: |
      (只[能许允可]+|仅限?|限)(填写?|是|用|输入|包含)?(英文)?字母((和|或|加|与)?数字)?|(不能|不许|不要)(有|含|带)空格
      (匹配)?正则(表达式)?:? ?{value}
  end_labels:
    end: (?<!\d){low=figure}[分星]?(=|为|表示|代表|是){first}[,;、] ?{high=figure}[分星]?(=|为|表示|代表|是){last}
  price:
    end: |
      (每|一)[人张份个位件套盒箱晚本]{value=money}
      {value=money}(/|每|一)[人张份个位件套盒箱晚本]
      (加收|另收|另加|加价|单价|收费){value=money}
  dates:
    end: |
      (只能|限|必须)?[在从选]?(<limit_moment>)(到|至|-|~)(<limit_moment>)(之间)?
      (<negator>)?([早晚]于|最[早晚])(<limit_moment>)|(只能|限|必须)?[在选]?(<limit_moment>)[以之]?[前后]
  limit:
    start: (<figure>)位数?的?(?=<han>{2})(?<![一两]位)(?=.*[号码])|(?P<value>(<one_limit>))的(?=<han>{2})
    end: |
      (?<![我已])(?<!是否)(?<!是否年)(每人|一人)?(必须是?|须|需要?|得|(?<![摘概纪提])要|只能|可以?)?(<limit_words>)(不(让|能|给|许)提?交|不行)?
      (可以?|只能|必须|任)?选(?![一1][个项])(<span>|(<figure>)[个项门种样])
      (只能|必须|限定?|正常)(填写?|是|输入)?<span>(之间)?(的数字?)?|(<figure>)(块|元)(到|至|-|~)<quantity>
      (必须|须|需要?|得|要)?(在|介于)(<span>|<quantity>[和与跟]<quantity>之间)
    whole: |
      把?({target}的?)?{side=limit_name}[再也就]?(<setting_verb>)(?P<value><limit_words>|<span>|<quantity>)
      把?({target}的?)?(字数|长度)?(放宽|提高|缩短|收紧)(到|至|为)(?P<value><quantity>)
      (.{0,6}说了?|应该)是(?P<value><quantity>)
      (还是)?[改调][成为到]?(?P<value><quantity>)(?<![分星])
      {target}再?(设|加)一?个?{side=limit_name},?(?P<value><span>|<quantity>)

file_kind: 图片|照片|视频|音频|压缩包
file_kinds: |
  图片|照片 => image
  视频 => video
  音频 => audio
  压缩包 => archive
format_check: (要|需要?|得|请)?(做|进行)?((校验|验证|检查)(一下)?(格式)?|格式(要|必须)?(正确|校验|验证))
formats:
  cn_resident_id: 身份证
  cn_credit_code: 信用代码
  cn_postcode: 邮编|邮政编码
character_sets:
  alphanumeric: 字母.?数字
  letters: 字母
  unspaced: 空格

limit_day: ((?P<year>\d{4})[年-])?(?P<month>\d{1,2})[月-](?P<day>\d{1,2})
limit_time: (?P<afternoon>下午|晚上)?(?P<hour>\d{1,2})(:(?P<minute>\d\d)|点)
moment_sides:
  after: 晚于|最早|后
  before: 早于|最晚|前
band: (不满|<comparative>)<quantity>|<quantity>(及|或)?以[上下内]|<span>
every_number: (所有|全部)?的?数字(那|这)?(两|几|三)?(个|项|栏|题)?
plain_rule: (?=.*(字|mb|兆))(?=.*(最|至[少多]|不|限|≤))<limit_words>|.*才(出现|显示)|(校验|验证|检查)格式|格式(校验|验证)
guest_count: (<figure>)位(?!数)
