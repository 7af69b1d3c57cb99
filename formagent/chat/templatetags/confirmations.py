from django import template

from formagent.chat.confirmations import is_open

register = template.Library()
register.filter(is_open)
