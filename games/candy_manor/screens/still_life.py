"""A still picture of a room, for the house, the postcard and the album."""

from collections.abc import Sequence

from games.candy_manor.art import mess
from games.candy_manor.catalogue import DUST, JUNK
from games.candy_manor.manor import State
from games.candy_manor.room import Room
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.screens import room_picture, scenery
from games.candy_manor.screens.furnishing import Furnishing
from games.candy_manor.screens.guest import resting
from games.candy_manor.screens.layout import filling
from games.candy_manor.screens.style import TAG
from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.node import Node, Swarm, group


def at_rest(state: State, frame: Box, company: bool = False) -> Node:
    """With `company`, a finished room's visitor is in the picture."""
    camera = filling(frame, state.room.plan)
    labels = Furnishing(camera, state, room_picture.AT_REST).labels(TAG.sized(14), frame.bottom)
    return group(frame, [*seen_by(camera, state, company), *labels], clipped=True)


def seen_by(camera: Camera, state: State, company: bool) -> list[Node]:
    visitor: Sequence[room_picture.Presence] = ()
    if company and state.restored:
        visitor = resting(camera, state.room, room_picture.light_in(state))
    nodes = [room_picture.walls(camera, state), *room_picture.contents(camera, state, company=visitor)]
    if state.room.plan is PARLOUR:
        nodes += scenery.heart_fragments(camera, len(state.done), 0)
        left = (each for each in (*DUST, *JUNK) if each.id not in state.done)
        nodes += (Node(camera.box(each.box), mess.mess(each.id)) for each in left)
    return nodes


@remember(most=24)
def portrait(room: Room, frame: Box) -> Node:
    """A restored room, without the labels that would crowd a small picture.

    It is left as nodes, so that rooms share the pictures of their things, and no one picture is slow to make.
    """
    return group(frame, mute([at_rest(State.finished(room.with_labels(False)), frame)]))


def mute(nodes: Sequence[Node]) -> list[Node]:
    """Only their pictures, with nothing to press and nothing for a screen reader."""
    return [
        node
        if isinstance(node, Swarm)
        else Node(
            node.box,
            node.look,
            opacity=node.opacity,
            zoom=node.zoom,
            turn=node.turn,
            clip=node.clip,
            children=mute(node.children),
            shift=node.shift,
        )
        for node in nodes
        if node.look or node.children or isinstance(node, Swarm)
    ]
