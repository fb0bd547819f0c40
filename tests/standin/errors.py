"""The ways in which Discord turns a request down."""


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code


class RateLimitError(ApiError):
    def __init__(self, retry_after: float, code: int = 0, *, is_global: bool = False) -> None:
        super().__init__(429, code, "You are being rate limited.")
        self.retry_after = retry_after
        self.is_global = is_global


class ViolationError(ApiError):
    """A request that a correct bot never makes."""

    def __init__(self, message: str, code: int = 50035, status: int = 400) -> None:
        super().__init__(status, code, message)


def require(holds: object, rule: str) -> None:
    if not holds:
        raise ViolationError(rule)
