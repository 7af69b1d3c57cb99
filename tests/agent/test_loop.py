import threading
from dataclasses import replace

import pytest

from formagent.agent.budget import Budget
from formagent.agent.contracts import Fault, Tool, ToolError
from formagent.agent.memory import RunEnded
from formagent.agent.plan import Plan, Step, result_of
from formagent.chat.models import Call, Run
from formagent.tools.registry import all_tools
from forms_backend.models import Form

NUMBER = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}
CREATE = Step("form", "Create", "create_form", {"form_name": "Quiz", "fields": [{"name": "Name"}]})


def tool(name, run, **options):
    return Tool(name, "For a test.", NUMBER, NUMBER, run, **options)


def failing(fault, times=99):
    failures = iter(range(times))

    def run(user, n):
        if next(failures, None) is not None:
            raise ToolError("broken", "It broke.", "Mend it.", fault)
        return {"n": n}

    return tool("flaky", run)


def plan(*steps):
    return Plan("test", steps=steps)


def flaky(n):
    return plan(Step("a", "Try", "flaky", {"n": n}))


def statuses(attempt):
    return [attempt.reports[step.id]["status"] for step in attempt.plan.steps]


DOUBLE = tool("double", lambda user, n: {"n": 2 * n})


def test_steps_run_in_dependency_order_and_pass_results_on(make_agent):
    later = Step("b", "Again", "double", {"n": result_of("a", "n")}, depends_on=["a"])
    [attempt] = make_agent([DOUBLE], plan(later, Step("a", "First", "double", {"n": 3}))).answer()
    assert attempt.reports["b"]["n"] == 12
    assert [call.arguments for call in Call.objects.all()] == [{"n": 3}, {"n": 6}]


def test_a_step_without_a_tool_is_recorded(make_agent, run):
    make_agent([], plan(Step("a", "Reply"))).answer()
    assert [(step.description, step.status) for step in run.steps] == [("Reply", "success")]


def test_a_transient_failure_is_retried_without_planning_again(make_agent):
    [attempt] = make_agent([failing(Fault.TRANSIENT, times=2)], flaky(1)).answer()
    assert statuses(attempt) == ["success"]
    assert [call.report["status"] for call in Call.objects.all()] == ["error", "error", "success"]


@pytest.mark.parametrize(("fault", "calls"), [(Fault.TRANSIENT, 3), (Fault.NEEDS_PERSON, 1)])
def test_a_failure_that_no_plan_can_mend_ends_the_run_and_skips_what_hangs_on_it(make_agent, fault, calls):
    after = Step("b", "After", "double", {"n": 1}, depends_on=["a"])
    [attempt] = make_agent([failing(fault), DOUBLE], plan(*flaky(1).steps, after)).answer()
    assert statuses(attempt) == ["error", "skipped"]
    assert Call.objects.count() == calls


def test_a_correctable_failure_goes_back_to_the_planner_with_its_hint(make_agent):
    agent = make_agent([failing(Fault.CORRECTABLE, times=1)], flaky(1), flaky(2))
    assert [statuses(attempt) for attempt in agent.answer()] == [["error"], ["success"]]
    [failure] = agent.planner.situations[1].failures
    assert (failure.arguments, failure.report["hint"]) == ({"n": 1}, "Mend it.")


def test_the_planner_plans_again_at_most_three_times(make_agent):
    assert len(make_agent([failing(Fault.CORRECTABLE)], *map(flaky, range(9))).answer()) == 4


def test_a_call_that_failed_is_not_made_again(make_agent):
    make_agent([failing(Fault.CORRECTABLE)], flaky(1), flaky(1)).answer()
    assert Call.objects.count() == 1


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (Step("a", "", "nonesuch"), "unknown_tool"),
        (Step("a", "", "double", {"n": "three"}), "bad_arguments"),
        (Step("a", "", "double", {"n": result_of("ghost", "n")}), "unknown_step"),
        (Step("a", "", "double", {"n": 1}, depends_on=["a"]), "circular_plan"),
        (Step("a", "", "liar", {"n": 1}), "bad_result"),
        (Step("a", "", "crash", {"n": 0}), "crashed"),
    ],
)
def test_a_bad_step_gives_a_readable_report(make_agent, step, code):
    tools = [DOUBLE, tool("liar", lambda user, n: {"n": "many"}), tool("crash", lambda user, n: {"n": 1 // n})]
    report = make_agent(tools, plan(step), plan()).answer()[0].reports["a"]
    assert (report["status"], report["code"]) == ("error", code)
    assert report["message"] and report["hint"]


@pytest.mark.parametrize(("consented", "status"), [((), "waiting"), (["launch"], "success")])
def test_a_tool_that_needs_consent_waits_for_it(make_agent, consented, status):
    launch = tool("launch", lambda user, n: {"n": n}, needs_consent=True)
    [attempt] = make_agent([launch], plan(Step("a", "Go", "launch", {"n": 1})), consented=consented).answer()
    assert statuses(attempt) == [status]


def test_an_interrupted_run_resumes_without_a_second_form(make_agent):
    def die(user, n):
        raise RunEnded

    steps = plan(CREATE, Step("b", "Then", "double", {"n": 1}, depends_on=["form"]))
    with pytest.raises(RunEnded):
        make_agent([*all_tools(), tool("double", die)], steps).answer()
    [attempt] = make_agent([*all_tools(), DOUBLE]).answer()
    assert statuses(attempt) == ["success", "success"]
    assert Form.objects.count() == 1


def test_a_worker_that_lost_its_run_applies_nothing(make_agent, run):
    create = next(tool for tool in all_tools() if tool.name == "create_form")

    def create_after_takeover(user, n):
        Run.objects.update(lease_token=run.conversation_id)
        create.run(user, {"name": "Quiz", "elements": []})
        return {"n": n}

    with pytest.raises(RunEnded):
        make_agent([tool("flaky", create_after_takeover, writes=True)], flaky(1)).answer()
    assert not Form.objects.exists()


def test_independent_steps_run_side_by_side(make_agent):
    both_here = threading.Barrier(2, timeout=20)
    meet = tool("meet", lambda user, n: {"n": both_here.wait()})
    [attempt] = make_agent([meet], plan(Step("a", "", "meet", {"n": 1}), Step("b", "", "meet", {"n": 2}))).answer()
    assert statuses(attempt) == ["success", "success"]


def test_a_call_that_hangs_times_out_and_its_fallback_answers(make_agent):
    released = threading.Event()
    hanging = tool("flaky", lambda user, n: {"n": int(released.wait(60))}, timeout=0.01, fallback="double")
    [attempt] = make_agent([hanging, DOUBLE], flaky(2)).answer()
    released.set()
    assert attempt.reports["a"]["n"] == 4
    assert "took more than" in Call.objects.first().report["message"]


def test_a_look_is_followed_by_a_plan_that_knows_what_was_found(make_agent):
    agent = make_agent([DOUBLE], Plan("test", steps=[Step("a", "", "double", {"n": 4})], looks=True), plan())
    agent.answer()
    assert [report["n"] for report in agent.planner.situations[1].found("double")] == [8]


@pytest.mark.parametrize("budget", [{"seconds": -1}, {"tokens": 100}])
def test_a_spent_budget_ends_the_repairs(make_agent, budget):
    agent = replace(make_agent([failing(Fault.CORRECTABLE)], flaky(1), flaky(2)), budget=Budget(**budget))
    agent.budget.charge({"prompt_tokens": 90, "completion_tokens": 10})
    assert len(agent.answer()) == 1
