from tui.ssh.load import Load


def test_the_load_is_that_of_the_last_second_or_more():
    now = {"wall": 0.0, "cpu": 0.0}
    load = Load(lambda: now["wall"], lambda: now["cpu"])
    readings = []
    for wall, cpu in ((0.5, 0.5), (1.0, 0.6), (1.5, 0.6), (2.0, 0.7)):
        now.update(wall=wall, cpu=cpu)
        readings.append(load.is_heavy())
    assert readings == [False, True, True, False]
