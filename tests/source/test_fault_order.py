"""A schema's faults come in the order of the file, and so are the same in every run."""


def test_faults_under_free_names_follow_the_file(load):
    colours = "".join(f"  colour_{letter}: [{letter}]\n" for letter in "abcdefghijkl")
    _, report = load({"look.yaml": f"palette:\n{colours}"})
    assert [fault.span.line for fault in report.errors] == list(range(2, 14))
