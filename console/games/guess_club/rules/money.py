"""Every dollar moves through here, with its reason."""

from dataclasses import replace

from console.games.guess_club.rules.state import House, Payment, Reason, State

STARTING_CASH, BOWL, CHIP, FINE, LOAN = 150, 30, 10, 20, 100


def pay(state: State, source: str | House, target: str | House, amount: int, reason: Reason) -> State:
    while isinstance(source, str) and state.cash[source] < amount:
        state = pay(state, House.BANK, source, LOAN, Reason.LOAN)
        state = replace(state, loans={**state.loans, source: state.loans[source] + LOAN})
    cash = {**state.cash, source: state.cash[source] - amount, target: state.cash[target] + amount}
    payments = (*state.payments, Payment(source, target, amount, reason)) if amount else state.payments
    return replace(state, cash=cash, payments=payments)


def fine(state: State, name: str) -> State:
    target = next(other for other in state.names if other != name) if state.round.duel else House.BOWL
    return pay(state, name, target, FINE, Reason.INVALID)


def fill_bowl(state: State) -> State:
    return pay(state, House.BANK, House.BOWL, BOWL, Reason.FILL)


def pay_bets(state: State) -> State:
    winners = list(dict.fromkeys(bet.name for bet in state.round.markers if bet.number == state.round.token))
    if not winners:
        return pay(state, House.BOWL, House.BANK, state.cash[House.BOWL], Reason.NO_WINNING_BET)
    chips, odd = divmod(state.cash[House.BOWL] // CHIP, len(winners))
    for place, name in enumerate(winners):
        state = pay(state, House.BOWL, name, (chips + (place < odd)) * CHIP, Reason.WINNING_BET)
    return state


def open_account(state: State, name: str) -> State:
    cash = {**state.cash, name: STARTING_CASH, House.BANK: state.cash[House.BANK] - STARTING_CASH}
    return replace(state, cash=cash, loans={**state.loans, name: 0})


def close_account(state: State, name: str) -> State:
    cash = {**state.cash, House.BANK: state.cash[House.BANK] + state.cash[name]}
    del cash[name]
    return replace(state, cash=cash, loans={other: loan for other, loan in state.loans.items() if other != name})


def worth(state: State) -> dict[str, int]:
    return {name: state.cash[name] - state.loans[name] for name in state.names}
