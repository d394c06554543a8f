"""Every way to say where a game is played."""

import gzip
import pickle
from pathlib import Path

import igraph
import networkx as nx
import pytest

import cornered


class SageEdges:
    """What SageMath's EdgesView shows to Python."""

    def __init__(self, graph, ignore_direction):
        self._graph = graph
        self._ignore_direction = ignore_direction

    def __iter__(self):
        return self._graph.edge_iterator()


class SageGraph:
    """The methods of a SageMath graph that the package calls."""

    def __init__(self, graph, weighted=False):
        self.graph = graph
        self.is_weighted = weighted

    def weighted(self):
        return self.is_weighted

    def edges(self, ignore_direction=False):
        return SageEdges(self, ignore_direction)

    def vertex_iterator(self):
        return iter(self.graph)

    def edge_iterator(self, labels=True):
        return iter(self.graph.edges(data="weight"))

    def is_directed(self):
        return self.graph.is_directed()


PETERSEN = nx.petersen_graph()


@pytest.mark.parametrize(
    "place",
    [
        PETERSEN,
        nx.MultiGraph([*PETERSEN.edges, *PETERSEN.edges, (0, 0)]),
        igraph.Graph.Famous("Petersen"),
        SageGraph(PETERSEN),
        list(PETERSEN.edges),
        PETERSEN.edges,
        "IheA@GUAo",
        "petersen",
        "gp:5,2",
        nx.to_graph6_bytes(PETERSEN),
        nx.to_sparse6_bytes(PETERSEN).decode(),
        cornered.Graph(PETERSEN.edges),
    ],
)
def test_petersen_graph_in_any_form(place):
    assert cornered.cop_number(place) == 3


def test_files(tmp_path):
    path = tmp_path / "petersen é.graphml"
    nx.write_graphml(PETERSEN, path)
    assert cornered.cop_number(path) == cornered.cop_number(str(path)) == 3
    path.write_bytes(gzip.compress(b"A_\nCl\n"))
    assert [cornered.cop_number(graph) for graph in cornered.read_graphs(path)] == [1, 2]
    with pytest.raises(ValueError, match="several graphs"):
        cornered.cops(path)
    path.write_text("a b\nb c\nc c\n")
    with pytest.warns(UserWarning, match="loop"):
        assert cornered.cops(path).placement == ["b"]


def test_files_that_need_a_word_more(tmp_path):
    path = tmp_path / "towns.txt"
    path.write_bytes("Łódź;Toruń\n".encode("iso-8859-2"))
    with pytest.raises(ValueError, match="encoding"):
        cornered.read_graph(path)
    graph = cornered.read_graph(path, encoding="iso-8859-2", separator=";")
    assert graph.edges == [("Łódź", "Toruń")]
    path.write_bytes(b"\2\2\0\1\0")
    assert cornered.read_graph(path, format="planar_code").edges == [("1", "2")]
    assert cornered.census(path, format="planar_code").graphs == 1
    path.write_text("IheA@GUAo Petersen\n")
    assert cornered.read_graph(path).name == "Petersen"


def test_a_string_with_two_meanings_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("petersen").write_text("A_\n")
    with pytest.raises(ValueError, match="both a name and a file"):
        cornered.cops("petersen")
    assert cornered.cop_number(Path("petersen")) == 1


@pytest.mark.parametrize("middle", [(0, 0), "1", frozenset({7}), "\ud800", "<b>&", 2.5])
def test_labels_come_back_as_they_went_in(middle):
    result = cornered.cops(nx.path_graph([1, middle, "end"]))
    assert result.placement == [middle]
    assert result.strategy().best_cop_move(([middle], 1)) == [1]
    assert "<b>" not in result._repr_svg_()


def test_isolated_vertices_and_directions_count():
    assert cornered.cop_number(nx.empty_graph(3)) == 3
    assert cornered.cop_number(cornered.Graph([("a", "b")], vertices="abc")) == 2
    arcs = nx.cycle_graph(3, nx.DiGraph)
    for place in (arcs, SageGraph(arcs), igraph.Graph.from_networkx(arcs)):
        assert cornered.cop_number(place) == 2


def test_weights_count_against_a_budget_only():
    heavy = nx.Graph([("a", "b", {"weight": 5}), ("b", "c")])
    named = igraph.Graph.TupleList([("a", "b", 5), ("b", "c", 1)], weights=True)
    for place in (heavy, SageGraph(heavy, weighted=True), named, [("a", "b", 5), ("b", "c")]):
        assert cornered.cop_number(place, budget=5) == 1
        assert cornered.cop_number(place, budget=4) == 2
    assert cornered.cop_number([("a", "b", "red")]) == 1
    with pytest.raises(TypeError, match="weights must be a number"):
        cornered.cops([("a", "b", "red")], budget=1)


@pytest.mark.parametrize("kind", [nx.DiGraph, nx.MultiDiGraph])
def test_views_of_arcs_keep_their_directions(kind):
    arcs = nx.cycle_graph(3, kind)
    views = [arcs.edges, arcs.edges(), arcs.in_edges, arcs.edges(data=True), arcs.edges([0, 1, 2])]
    for view in (*views, arcs.in_edges(data="weight", default=1), SageGraph(arcs).edges()):
        assert cornered.cop_number(view) == cornered.cop_number(cornered.Graph(view)) == 2
        assert cornered.cop_number(cornered.Graph(view, directed=False)) == 1
    assert cornered.cop_number(SageGraph(arcs).edges(ignore_direction=True)) == 1
    assert cornered.Graph(arcs.edges([0])).edges == [(0, 1)]


def test_keys_and_labels_are_not_weights():
    multi = nx.MultiGraph([("a", "b", 7, {}), ("b", "c", 9, {"weight": 0.5})])
    views = [multi.edges, multi.edges(), multi.edges("abc", keys=True)]
    for view in (*views, multi.edges(keys=True, data=True), multi.edges(keys=True, data="weight")):
        assert cornered.Graph(view).weights == [1, 0.5]
        assert cornered.cop_number(view, budget=1) == 1
    labelled = nx.Graph([("a", "b", {"weight": 5})])
    for place in (SageGraph(labelled), SageGraph(labelled).edges()):
        assert cornered.cop_number(place, budget=1) == 1
    assert cornered.cop_number(SageGraph(labelled, weighted=True).edges(), budget=1) == 2


def test_writing_keeps_labels_and_weights():
    text = cornered.write_graph([("x y", "z", 2.5)], "graphml")
    assert list(nx.parse_graphml(text).edges(data="weight")) == [("x y", "z", 2.5)]
    assert cornered.write_graph(PETERSEN, "graph6") == "IheA@GUAo\n"


def test_results_can_go_to_another_process():
    for result in (cornered.cops(PETERSEN), cornered.knight(4), cornered.angel_solve(5)):
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result
        assert copy.draw().text == result.draw().text
