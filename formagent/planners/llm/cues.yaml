# Patterns, one alternative to a line. Within a group such as "label.", the first cue that fits decides.
negation: |
  \b(no|not|never|without|skip|drop|scrap|forget|leave out)\b|n't\b|不要|不用|不需|别|去掉
# Said just before a field that is not wanted.
refusal: |
  (\bno( need (for|to ask( for)?))?|\bwithout|\bskip|\bscrap|\bforget|\bleave out|(n'?t|\bnot) (need|want|ask|include|collect|add)( for)?)( (an?|the|their|any))? $
  (不要|不用问|不需要|去掉)$
# The form's own look, as against a colour that is an answer.
look: |
  \b(accent|brand\w*|buttons?|(dark|light) mode|our colou?rs?)\b|\btheme|#[0-9a-f]{3}|\b(make|turn) (it|(the|this) form)\b
  主[题題]|配色|品牌色|色调|按钮|[深浅暗]色|色的.{0,8}(表|问卷)
condition: |
  \b(if|unless|when(ever)?|only|otherwise|hid(e|den)|show\w*|appears?|reveal\w*|skip|depend\w*|those who|people who|anyone who|follow-?up|where|pops? up|also (ask|need|get|be asked)|extra|applies)\b
  如果|若|才|则|的话|显示|隐藏|跳|选了|[选選].{0,12}的|只要|的話|追问|再出|不用看|的人
optional: |
  \boptional|\(opt\)|(\bnot|n'?t) (be )?(required|mandatory|compulsory|obligatory|have to|need to)|\b(can|may|fine to|ok to) (be left|leave( \w+)?|stay) (blank|empty)|\bcan (be )?skip|if they (want|like|wish)
  选填|選填|非必填|可不填|可留空|不是必填|随意
required: |
  \b(required|mandatory|compulsory|obligatory|must|essential|req)\b|(n'?t|not) be (left )?(blank|empty)|(?<!\*)\*(?![*(\w])|必填|必须填|必答|不能空
everything: |
  \b(all|everything|every (field|question|one)|both|the lot)\b|全部|所有|都|全
exception: |
  \b(except|apart from|other than|bar|but)\b|除
position: |
  \b(first|last|final|second|third)\b|[前后後第最]
another: |
  \b(another|second|new|different|separate)\b|另|第二个|新
addition: |
  \b(add|also|too|as well|include|offer)\b|加
retyping: |
  \b(change|make|turn|switch|instead|replace|swap|rename|should (be|say)|remove|take)\b|改|换|換|删
first_few: |
  \bfirst (\d+)\b|\bfirst(?= (?:one|field|question)\b)
last_few: |
  \b(?:last|final) (\d+)\b|\b(?:last|final)(?= (?:one|field|question)\b)
about_fields: |
  ^(mark|make|set|all|everything)\b.*\b(required|mandatory|optional)$|^(required|mandatory|optional|submit)$
whose_name: |
  \b(full|first|last|\w+['’]s) $
instruction: |
  \s*(\*|[(（\[]\s*(required|optional|mandatory|drop-?down|必填|选填)\s*[)）\]])
several: |
  \b(several|multiple|multi\W?(select|choice)?|more than one|as many|all that|any (of|or all|number|that)|tick\w*|check ?(box\w*|list)|up to|at most|which ones)\b
  多[选選]|[复複][选選]|可选多|哪些|好几|不限
characters: |
  \bchar(acter)?s?\b|字
range: |
  (-?\d+(?:\.\d+)?) ?(?:-|–|to|and|through|到|至) ?(\d+(?:\.\d+)?)
most: |
  (?:<=|(?:n'?t|not) be (?:more than|over)|nothing over|keep it to|max\w*|at most|up to|no (?:more|longer) than|not? (?:exceed|over)|cap(?:ped)?(?: \w+)? at|limit\w*(?: \w+)? to|out of|最多|不超过)\W{0,3}(?:of |is )?(\d+)
  (\d+)(?: \w+)? (?:or (?:less|fewer)|max\w*|at most|tops)
least: |
  (?:>=|\bmin(?:imum)?|at least|no (?:less|fewer|shorter) than|至少|最少)\W{0,3}(?:of |is )?(\d+)
  (\d+)(?: \w+)? (?:or (?:more|over|older)|min(?:imum)?\b)|(\d+)\+
# Opens and parts a list of options that follows a label.
list_start: |
  \s*[(\[（]|\s*[:：]\s*|\s[-–]\s|,? (?:from|out of|between|one of|either)\b
list_break: |
  \s*(?:[,/|;、，／\n]|\bor\b|或)\s*
no_option: |
  \b(required|optional|mandatory|drop-?down|radio|check ?box\w*|e\.g|such as|like|max|min|pick|choose|select|tick|upload|characters?|number|each|tops|through|only|if|not)\b|=|必填|选填|下拉|单选|多选
closed_question: |
  ^(do|does|did|are|is|was|were|will|would|have|has|can|may)\b(?!.*\bor\b).*\?$|^是否|吗？$
yes_or_no: |
  ^(yes|no|y|n|是|否)$
plain_text: |
  \b(text|typed?|free.?form)\b|文本

# The type that a label all but states.
label.password_confirm: |
  ^(confirm|repeat|re-?type|re-?enter)( \w+)? password$|^password (again|confirmation|repeat)$|确认密码
label.password: |
  ^(new )?password$|^密码$
label.email: |
  e-?mail( address)?$|邮箱$
label.phone: |
  \b((tele)?phone|mobile|cell)( (number|no\.?))?$|^contact number$|手机号码?$|电话$
label.url: |
  \b(url|link|website)$|网址$|链接$
label.date: |
  \bdate$|^date of \w+$|^birthday$|日期$
label.signature: |
  \bsignature$

# The type that the words around a label suggest.
hint.file: |
  \b(upload\w*|attach\w*|photo|picture|scan|cv|resume|screenshot|pdf)\b|上传|附件
hint.yes_no: |
  \bwhether\b|\by(es)? ?(/|or|-) ?no?\b|是否
hint.consent: |
  \b(tick ?box|check ?box|tick to|box to|agree\w*|consent\w*|terms)\b|同意
hint.rating: |
  \bstars?\b|星
hint.scale: |
  \b(scale|slider|rate|rating|score|how likely)\b|评分|打分
hint.select: |
  \bdrop[ -]?down\b|下拉
hint.textarea: |
  \b(paragraph|multi-?line|text ?area|(big|long|large)( \w+)? (box|text|answer))\b|多行
hint.number: |
  \b(how many|number of|quantity|age|amount|numeric|a number)\b|[-–:(|] ?number\b|数量|年龄|人数
hint.date: |
  \b(date|deadline)\b
hint.url: |
  \b(url|link)\b
