from tests.support.scripted_model import model, model_server  # noqa: F401
