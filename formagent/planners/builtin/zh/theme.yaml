# The form's look. A rule under `theme` fills the slots `colour` and `scheme`, or names the place of an image.
terms:
  hue: 中国红|酒红|玫红|粉红|大红|藏[青蓝]|天蓝|湖蓝|宝蓝|墨绿|草绿|薄荷绿|金黄|橘[红黄]|咖啡|[红粉紫蓝青绿黄金橙橘棕褐米银灰黑白]
  colour_code: '#([0-9a-f]{6}|[0-9a-f]{3})|rgb ?<bracketed>'
  any_colour: ([深暗浅淡亮]?<hue>色?系?)? ?<colour_code>|[深暗浅淡亮]?<hue>(色系?|(?=的|$|主题|风格))
  light_or_dark: 深色|暗色|暗黑|黑暗|夜间|浅色|亮色|明亮|白天|日间
  by_device: 自动|跟随(系统|设备|手机)
  black_or_white: 黑色|白色
  look_noun: 主题|风格|配色|色调|皮肤|外观|界面|样式
  accent_noun: (主题|品牌|强调|主|(提交)?按钮的?|整体)颜?色调?|(提交)?按钮
  themed_thing: (<this_form>|页面|它|整体)的?
  look_verb: (<become>|切换[到成为]?|[改换]回|使用|采用|用|开启|打开|启用|来个|换个|改|换|要|是|选|:) ?
  logo_noun: (学校|公司)?的? ?(logo|标志|徽标|图标|校徽|标识) ?
  cover_noun: (封面|头图|横幅|题图|顶部图|banner)(图片?|照片)?
  the_image: 这[张个幅]?(图片?|照片|文件)?|那[张个](图片?|照片)?|它|附件(里的)?(图片?)?|图片|照片
  use_as: (<become>|作为|用作|用做|当作|当做|当成|当|做|作|放[到在]|是)(我们|<this_form>)?的?
  both_images: <logo_noun>[和跟与、]<cover_noun>|<cover_noun>[和跟与、]<logo_noun>
  named_logo: <logo_noun>
  named_cover: <cover_noun>
  colour_before_form: ([深暗浅淡亮]?<hue>色|<light_or_dark>)(主题|风格|模式|系|调)?的

cues:
  theme: 色|<hue>的|<colour_code>|<light_or_dark>|<by_device>|主题|<logo_noun>|<cover_noun>
theme:
  look: |
    (把|将)?(<themed_thing>|我们(学校|公司)?的)?(<accent_noun>|<look_noun>)(<look_verb>| ){colour=any_colour}的?
    (把|将)?<themed_thing>?<accent_noun>{colour=any_colour}
    (把|将)?<themed_thing>?(颜色)?(?!是|选|:|要)<look_verb>{colour=any_colour}(的|<look_noun>)*
    <themed_thing>?<look_verb>?{colour=any_colour}的?<look_noun>
    用(我们(学校|公司)?的(颜色|<accent_noun>)) ?{colour=any_colour}
    用 ?{colour=any_colour} ?(作为|做|当)<accent_noun>
    (把|将)?<themed_thing>?(<look_noun>|背景|模式)?(?!是|选|:)<look_verb>{scheme=light_or_dark}的?(模式|背景|<look_noun>)?
    {scheme=light_or_dark}的?(模式|背景|<look_noun>)
    (把|将)?<themed_thing>?背景色?<look_verb>{scheme=black_or_white}的?
    (把|将)?(<look_noun>|深色模式|深浅色?)<look_verb>?{scheme=by_device}(切换)?
    <look_verb>?(?!自动){scheme=by_device}
  no_dark: (<clear_verb>|关闭|关掉)(深色|暗黑|夜间)(模式|主题)了?
  default_colour: (恢复|还原|[改换]回|用)成?默认的?(颜色|主题色|配色)|(<clear_verb>|重置)主题色了?|(把|将)?(主题色|颜色)(恢复|[改换]回)成?默认的?
  default_look: (恢复|还原|[改换]回|用)成?默认的?(主题|外观|样式)|重置(主题|外观)
  no_images: <clear_verb><both_images>了?|(把|将)?<both_images>都?<cleared>
  no_logo: <clear_verb><themed_thing>?<logo_noun>了?|(把|将)?<themed_thing>?<logo_noun><cleared>
  no_cover: <clear_verb><themed_thing>?<cover_noun>了?|(把|将)?<themed_thing>?<cover_noun><cleared>
  logo: |
    (把|将|用|拿)?{image=the_image}?<use_as><logo_noun>
    (把|将)?<logo_noun><look_verb>{image=the_image}
    (给<this_form>)?(<add>|放上?|换|更换|设置|带上?)(一?[个张下])?(我们|这个)?<logo_noun>
    {bare=named_logo}
  cover: |
    (把|将|用|拿)?{image=the_image}?<use_as><cover_noun>
    (把|将)?<cover_noun><look_verb>{image=the_image}
    (给<this_form>)?(<add>|放上?|换|更换|设置|带上?)(一?[个张下])?(我们|这[个张])?<cover_noun>
    {bare=named_cover}

# Said of a new form in passing. The words of `cut` leave the message. “绿色出行问卷” is about travel.
theme_in_passing: |
  (^|(?<=[个份张做建])){cut=colour_before_form}(?=[^,。;:、的]{0,10}(表单?|问卷|调查|投票)(?![带演]))

theme_guards:
  certain: (主题|品牌|强调|主|按钮)颜?色|<this_form>|<colour_code>
  ordered: <become>|切换|用|换|改|开启|打开|关|去掉|恢复
  colour: 颜色
  question: 选项|题|默认|颜色
  among_options: ([?:(]|选项|可选|选择|喜欢)[^。!;]*|^\s*([-*•]|\w[.、)]) ?
  more_options: ([,/、和]|或者?|还是) ?(<any_colour>|<light_or_dark>|<by_device>)(模式|主题)?(?=[,。/、)和或]|$)|\?

colour_shades:
  dark: '[深暗]'
  light: '[浅淡]'
colour_names: |
  酒红 => #800020
  玫红 => #be185d
  粉 => #db2777
  橘|橙 => #f97316
  红 => #dc2626
  紫 => #7e22ce
  藏[青蓝] => #1e3a8a
  天蓝|湖蓝 => #38bdf8
  蓝 => #2563eb
  青 => #0f766e
  墨绿 => #14532d
  草绿 => #65a30d
  薄荷绿 => #6ee7b7
  绿 => #15803d
  金 => #d4a017
  黄 => #facc15
  棕|褐|咖啡 => #7c4a21
  米 => #d9c7a3
  银 => #b8bcc4
  灰 => #6b7280
  黑 => #000000
  白 => #ffffff
scheme_names: |
  深色|暗色|暗黑|黑暗|夜间|黑色 => dark
  浅色|亮色|明亮|白天|日间|白色 => light
  <by_device> => auto
