"""The request that the manual begins with."""

SIGN_UP_EN = (
    "A sign-up form with name, email, phone and a password that is typed twice. Check the email and phone formats."
)
SIGN_UP_ZH = "做一个用户注册表单：姓名、邮箱、电话和密码，密码输两遍确认，邮箱和电话要检查格式。"
