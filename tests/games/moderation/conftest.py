import pytest
from django.test import Client

from games.accounts.models import User
from tests.visitor import Visitor


@pytest.fixture
def moderator(db):
    """Staff, but no superuser."""
    client = Client()
    client.force_login(User.objects.create_user("mod", is_staff=True))
    return client


@pytest.fixture
def rude(db):
    """A member who has asked to be named on the boards."""
    visitor = Visitor(Client())
    visitor.sign_up("RudeMember", email="rude@example.org")
    visitor.choose(public_name=True)
    return visitor
